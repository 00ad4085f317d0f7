import type { Query } from "../../../contracts/query.ts";
import { type ToolIntent, toolIntent } from "../../../contracts/tools.ts";
import { queryIntent, toParams } from "../../../records/params.ts";
import { recordNamed } from "../../../records/registry.ts";
import { idIn } from "../earlier.ts";
import { absorbNouns } from "../names.ts";
import type { Reading } from "../reading.ts";
import { addWhatIsAsked, takeClaims, turnConditionsIntoFields } from "./asking.ts";
import { addTense, assemble, assumed } from "./assemble.ts";
import { addDates } from "./dates.ts";
import { Draft } from "./draft.ts";
import { refuseFalseFriends } from "./false-friends.ts";
import { continueQuery, findContinuation } from "./follow-up.ts";
import { applyGrouping, findGrouping, type Grouping } from "./grouping.ts";
import { addMeasures, addQuantities, settleMeasures } from "./money.ts";
import { addFreeText, addNames } from "./people.ts";
import { addRanks, takeLimit } from "./ranks.ts";
import { addRelations, applyInclusions, applyNegations, joinAlternatives } from "./relations.ts";
import { chooseSubject, settleVerbs } from "./subject.ts";
import { addValues } from "./values.ts";

/** Each pass takes the items that it understands and fills their slots. The order is from surest to least sure. */
const PASSES: ((draft: Draft) => void)[] = [
  takeClaims,
  takeLimit,
  settleMeasures,
  addRelations,
  addFreeText,
  addNames,
  addValues,
  addDates,
  addQuantities,
  addRanks,
  addMeasures,
  addTense,
  applyInclusions,
  joinAlternatives,
  applyNegations,
  addWhatIsAsked,
  refuseFalseFriends,
  turnConditionsIntoFields,
];

function impliedSubject(reading: Reading, grouping?: Grouping): string | undefined {
  const isDated = reading.open.some((item) => item.as("date"));

  if (grouping?.by?.noun && grouping.by.noun !== "matters" && !grouping.rank) return undefined;
  if (grouping) return isDated || grouping.by?.is("period") ? "hearings" : grouping.by?.noun ? undefined : "matters";
  // "Anything tomorrow?" asks for the cause list.
  return isDated && reading.hasWord("what", "anything", "kya", "kuch", "any") ? "hearings" : undefined;
}

export function readQuery(reading: Reading): ToolIntent {
  settleVerbs(reading);
  const hint = absorbNouns(reading);
  const continuation = findContinuation(reading);
  const grouping = findGrouping(reading);
  const base = continuation?.base;
  const who = reading.said("who");
  const asksWhoOwes =
    !grouping &&
    who &&
    who.index < (reading.items[0]?.index ?? 0) &&
    reading.open.some((item) => item.as("measure")) &&
    !reading.open.some((item) => item.noun);
  const subject = continuation?.isView
    ? base?.record
    : asksWhoOwes
      ? "clients"
      : grouping?.by?.is("debtor")
        ? "invoices"
        : (chooseSubject(reading, base, hint) ?? impliedSubject(reading, grouping));
  const draft = new Draft(reading, recordNamed(subject ?? reading.fail()), base);

  if (grouping) applyGrouping(draft, grouping);
  for (const pass of PASSES) pass(draft);
  reading.finish();

  const said = assemble(draft);
  const query = aboutItsMatter(continuation ? continueQuery(draft, continuation, said) : said, said);
  const isCleared = continuation?.isView && query.filters.length === 0;
  const filters = isCleared ? [] : assumed(draft, query.record, query.filters);
  if (!continuation?.isView) return queryIntent({ ...query, filters });
  return toolIntent("set_view", { record: query.record, filters: toParams({ ...query, filters }) });
}

/** "Which court is it in?", after a question about one matter's hearings, is about the matter. */
function aboutItsMatter(query: Query, said: Query): Query {
  const { fields } = recordNamed(query.record);
  const id = idIn(query.filters, "matter_id");
  const isInherited =
    said.show?.every((name) => fields[name]?.from && name !== "matter_status") &&
    said.filters.length === 0 &&
    !said.sort;
  return id && isInherited && query.record !== "matters"
    ? { record: "matters", filters: [{ field: "matter_id", values: [id] }], show: said.show }
    : query;
}
