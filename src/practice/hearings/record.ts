import { LAWYER } from "../../access/tables.ts";
import { type Declaration, inherited, linkTo } from "../../schema/declaration.ts";
import { COURT_HALL, ITEM, NEXT_DATE, PURPOSE, STAGE } from "../files/headings.ts";
import { judge, matters } from "../matters/record.ts";
import { roleOf } from "../role.ts";

export const hearings: Declaration = {
  name: "hearings",
  singular: "hearing",
  plural: "hearings",
  parent: matters.name,
  permission: "matters:read",
  taught: true,
  words:
    "hearing, cause list, causelist, board, listing, court date, appearance, court appearance, court diary, diary, daily board, court calendar, hearing date, date of hearing, court schedule, court commitment, court listing, posting, fixture, court fixture, court board, court work, court run",
  verbs:
    "listed, fixed, posted, in court, on board, coming up, come up, came up, comes up, scheduled, going to court, go to court, down for, set down, on the list, up for, due in court, before court, due up, comes on, come on, called out, on for hearing",
  sheets: "court date",
  key: ["date"],
  fields: {
    ...linkTo(matters),
    date: {
      type: "date",
      label: "Date",
      headings: `hearing date, date of hearing, doh, listed on, listing date, ${NEXT_DATE}, next date`,
      reads: "",
      words: "date",
      verbs: "dated",
      required: true,
      thenBy: "time",
    },
    time: { type: "time", label: "Time", headings: "hearing time, start time", reads: "", words: "time, timing" },
    purpose: {
      type: "category",
      label: "Purpose",
      headings: `${PURPOSE}, ${STAGE}`,
      reads: "for",
      words: "purpose, stage, type of hearing, hearing type",
    },
    counsel_role: roleOf("counsel_id", "with"),
    counsel_id: {
      type: "ref",
      entity: "user",
      label: "Counsel",
      headings: `appearing counsel, appeared by, attended by, ${LAWYER}`,
      reads: "with",
      starts: "me",
      words: "counsel, appearing counsel, arguing counsel",
      verbs: "appear, appearing, appeared, attend, attending, attended, arguing, argued, argue, covering, taking",
    },
    outcome: {
      type: "option",
      label: "Outcome",
      headings: "hearing outcome, result",
      words: "outcome, what happened",
      orOther: true,
      options: {
        adjourned: { label: "adjourned", words: "adjourned, adjournment, adjourn, postponed, adj" },
        heard: { label: "heard", words: "heard, actually heard, effective" },
        "part heard": { label: "part heard", words: "part heard, partly heard" },
        "not reached": {
          label: "not reached",
          words: "not reached, not reach, didnt reach, not taken up, wasnt reached, never reached",
        },
        reserved: { label: "reserved", words: "order reserved, judgment reserved" },
        disposed: { label: "disposed", words: "" },
      },
    },
    court_hall: {
      type: "text",
      isNumeral: true,
      label: "Court hall",
      headings: COURT_HALL,
      reads: "in hall",
      words: "court hall, court room, courtroom, hall",
    },
    item_no: {
      type: "text",
      isNumeral: true,
      label: "Item",
      headings: ITEM,
      reads: "at item",
      words: "item number, item no",
    },
    proceedings: {
      type: "text",
      long: true,
      label: "Proceedings",
      headings: "what happened, order, order passed, business",
      reads: "mentioning",
      index: { tag: "w", as: "prose" },
    },
    judge: {
      ...inherited(matters, judge),
      stored: true,
      headings: "judge name, judge bench, bench, coram",
      sql: "coalesce(hearings.judge, matters.judge)",
      hint: "Only if it is not the matter's",
    },
    last_proceedings: {
      type: "text",
      long: true,
      label: "Proceedings last recorded",
      reads: "last recorded as",
      sql: `select to_char(earlier.date, 'FMDD Mon YYYY') || ': ' || coalesce(earlier.proceedings, earlier.outcome, 'not updated')
        from hearings earlier
        where earlier.firm_id = hearings.firm_id and earlier.matter_id = hearings.matter_id
          and earlier.date < {date} and (earlier.date < {today} or earlier.outcome is not null)
        order by earlier.date desc, earlier.time desc nulls last, earlier.id limit 1`,
      restsOn: [["proceedings", "outcome"]],
    },
    not_updated: {
      type: "flag",
      label: "past with no outcome recorded",
      follows: true,
      opposite: { label: "to come or with an outcome recorded", words: "" },
      sql: "{date} < {today} and {outcome} is null",
      restsOn: ["outcome"],
    },
    clash: {
      type: "flag",
      label: "clashing",
      sql: `exists (select from hearings other join matters its on (its.firm_id, its.id) = (other.firm_id, other.matter_id)
        where other.firm_id = hearings.firm_id and other.date = {date} and other.counsel_id = {counsel_id}
          and (its.court <> {court} or other.court_hall <> {court_hall}))`,
      restsOn: ["counsel_id", ["court", "court_hall"]],
    },
  },
  columns: ["date", "time", "matter_id", "court", "purpose", "counsel_id", "outcome"],
  moreColumns: ["court_hall", "item_no"],
  moreDetails: ["case_number"],
  sort: { field: "date", direction: "asc" },
  dateField: "date",
  overWith: "outcome",
  personField: "counsel_id",
  searchField: "proceedings",
  assumes: {
    unless: ["date", "outcome", "proceedings", "not_updated"],
    filter: { field: "date", range: { gte: "today" } },
  },
};
