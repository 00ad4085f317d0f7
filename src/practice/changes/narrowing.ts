import type { Narrower } from "../../broker/executors.ts";
import { QUERY_TOOL, toQuery } from "../../schema/params.ts";
import { recordNamed } from "../../schema/schema.ts";
import { type Candidate, candidates } from "./candidates.ts";
import { inFirmsSpelling } from "./executor.ts";
import { findMeant } from "./find.ts";
import { asGiven, type ChangesParams, PROPOSE_CHANGES, recordOf } from "./params.ts";
import { findParents, linksGiven } from "./placing.ts";

// A name that several matters or bills share often means only one of them, given the rest of what was said.

const NARROWED = ["matter", "invoice"];

const inChanges: Narrower = async (session, params, { entity_type, text }, ids) => {
  if (!NARROWED.includes(entity_type)) return ids;
  const link = `${entity_type}_id`;
  let left = ids;
  for (const stated of await inFirmsSpelling(
    session,
    (params as unknown as ChangesParams).changes.filter(({ action }) => action !== "undo"),
  )) {
    const { action, where, values } = stated;
    const record = recordOf(session.schema, stated);
    const links = action === "add" || action === "outcome" ? linksGiven(session, stated) : {};
    let found: Candidate[] = [];
    if (where?.[link] === text)
      found = await findMeant(session, record, { ...where, [link]: left }, asGiven(record, values));
    else if (links[link] === text) found = await findParents(session, stated, { ...links, [link]: left });
    const fitting = left.filter((id) => found.some((one) => one[link] === id));
    if (fitting.length) left = fitting;
  }
  return left;
};

/** Only where one alone is listed that day. A question about several is left for the asker to settle. */
const byListingDay: Narrower = async (session, { matter_id, date }, { entity_type, text }, ids) => {
  const hearings = recordNamed(session.schema, "hearings");
  const { gte, lte } = toQuery(session.schema, hearings, { date }).filters[0]?.range ?? {};
  if (entity_type !== "matter" || matter_id !== text || !gte || gte !== lte) return ids;
  const listed = await candidates(session, hearings, { matter_id: ids, date: gte });
  const fitting = ids.filter((id) => listed.some((one) => one.matter_id === id));
  return fitting.length === 1 ? fitting : ids;
};

export const NARROWERS: Record<string, Narrower> = {
  [PROPOSE_CHANGES]: inChanges,
  [`${QUERY_TOOL}hearings`]: byListingDay,
};
