import type { Query } from "../../../contracts/query.ts";
import { type ToolIntent, toolIntent } from "../../../contracts/tools.ts";
import { queryIntent, toParams } from "../../../schema/params.ts";
import { idIn } from "../earlier.ts";
import { absorbNouns } from "../names.ts";
import type { Reading } from "../reading.ts";
import { recordNamed } from "../schema.ts";
import { applyInclusions, joinAlternatives } from "./alternatives.ts";
import { addWhatIsAsked } from "./asking.ts";
import { assemble, assumed } from "./assemble.ts";
import { takeClaims, turnConditionsIntoFields } from "./claims.ts";
import { type Continuation, findContinuation } from "./continuation.ts";
import { addDates } from "./dates.ts";
import { Draft } from "./draft.ts";
import { refuseFalseFriends } from "./false-friends.ts";
import { findGrouping, type Grouping } from "./find-grouping.ts";
import { continueQuery } from "./follow-up.ts";
import { applyGrouping } from "./grouping.ts";
import { addMeasures, settleMeasures } from "./money.ts";
import { addFreeText, addNames } from "./named.ts";
import { applyNegations } from "./negations.ts";
import { settleNouns } from "./nouns.ts";
import { addAsker } from "./people.ts";
import { addQuantities } from "./quantities.ts";
import { addRanks, takeLimit } from "./ranks.ts";
import { addRelations } from "./relations.ts";
import { hasOpen, isInFront } from "./spans.ts";
import { chooseSubject } from "./subject.ts";
import { addTense } from "./tense.ts";
import { addValues } from "./values.ts";

/** Each pass takes the items that it understands and fills their slots. The order is from surest to least sure. */
const PASSES: ((draft: Draft) => void)[] = [
  takeClaims,
  takeLimit,
  settleMeasures,
  addRelations,
  addFreeText,
  addNames,
  addAsker,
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

/** "Who owes us money?" */
const asksWhoOwes = (reading: Reading): boolean =>
  isInFront(reading, reading.said("who")) && hasOpen(reading, "measure") && !reading.open.some(({ noun }) => noun);

/** What is meant when no word tells. */
function usualSubject(reading: Reading, grouping?: Grouping): string | undefined {
  const isDated = hasOpen(reading, "date");
  // "Anything tomorrow?" asks for the cause list.
  if (!grouping) return isDated && reading.hasWord("what", "anything", "kya", "kuch", "any") ? "hearings" : undefined;
  const { by, rank } = grouping;
  if (by?.noun && by.noun !== "matters" && !rank) return undefined;
  // "The busiest day", "the busiest court".
  if (isDated || by?.is("period")) return "hearings";
  return by?.noun ? undefined : "matters";
}

function subjectOf(reading: Reading, continuation?: Continuation, grouping?: Grouping, hint?: string): string {
  if (continuation?.isView) return continuation.base.record;
  if (!grouping && asksWhoOwes(reading)) return "clients";
  if (grouping?.by?.is("debtor")) return "invoices";
  return chooseSubject(reading, continuation?.base, hint) ?? usualSubject(reading, grouping) ?? reading.fail();
}

/** Reads a tiling as a query, or as a change to the list on screen. */
export function readQuery(reading: Reading): ToolIntent {
  settleNouns(reading);
  const hint = absorbNouns(reading);
  const continuation = findContinuation(reading);
  const grouping = findGrouping(reading);
  const subject = recordNamed(subjectOf(reading, continuation, grouping, hint));
  const draft = new Draft(reading, subject, continuation?.base);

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
