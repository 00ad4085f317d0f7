import type { RecordType } from "../../schema/record-type.ts";
import { matterFields } from "../matters/record.ts";

export const hearings: RecordType = {
  name: "hearings",
  singular: "hearing",
  permission: "matters:read",
  words:
    "hearing, cause list, causelist, board, listing, court date, appearance, court appearance, court diary, diary, daily board, court calendar, hearing date, date of hearing, court schedule, court commitment, court listing, posting, fixture, court fixture, court board, court work, court run",
  verbs:
    "listed, fixed, posted, in court, on board, coming up, come up, came up, comes up, scheduled, going to court, go to court, down for, set down, on the list, up for, due in court, before court, due up, comes on, come on, called out, on for hearing",
  fields: {
    date: { type: "date", label: "Date", reads: "", words: "date", verbs: "dated" },
    time: { type: "time", label: "Time", reads: "", words: "time, timing" },
    purpose: {
      type: "category",
      label: "Purpose",
      reads: "for",
      words: "purpose, stage, type of hearing, hearing type",
    },
    counsel_id: {
      type: "ref",
      entity: "user",
      label: "Counsel",
      reads: "with",
      words: "counsel, appearing counsel, arguing counsel",
      verbs: "appear, appearing, appeared, attend, attending, attended, arguing, argued, argue, covering",
    },
    outcome: {
      type: "option",
      label: "Outcome",
      words: "outcome, what happened",
      options: {
        adjourned: { label: "adjourned", words: "adjourned, adjournment, adjourn, postponed, adj" },
        heard: { label: "heard", words: "heard, actually heard, effective" },
      },
    },
    ...matterFields,
  },
  columns: ["date", "time", "matter_id", "court", "purpose", "counsel_id", "outcome"],
  sort: { field: "date", direction: "asc" },
  dateField: "date",
  personField: "counsel_id",
  assumes: { unless: ["date", "outcome"], filter: (today) => ({ field: "date", range: { gte: today } }) },
};
