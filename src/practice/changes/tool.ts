import { referencesOf } from "../../answers/catalog/query-tools.ts";
import type { Tool } from "../../answers/catalog/tool.ts";
import { joinWith } from "../../answers/format.ts";
import { leavesOf } from "../../answers/guards/json.ts";
import { presentProposal } from "../../answers/proposal.ts";
import { WRITING } from "../../contracts/permissions.ts";
import type { Params } from "../../contracts/tools.ts";
import { writePermission } from "../../schema/declaration.ts";
import { toQuery } from "../../schema/params.ts";
import { permissionsFor } from "../../schema/query.ts";
import { findField, type Schema } from "../../schema/schema.ts";
import { describeChange } from "./describe.ts";
import { type ChangesParams, changesSchema, PROPOSE_CHANGES, recordOf, type Stated } from "./params.ts";

export { PROPOSE_CHANGES };

const changesIn = (params: Params): Stated[] => (params as unknown as ChangesParams).changes;

/** A correction takes only what its fields take, so accounts can set a time entry's rate. */
function permissionsOf(schema: Schema, stated: Stated): string[] {
  const { action, where = {}, values = {} } = stated;
  if (action === "undo") return [];
  const record = recordOf(schema, stated);
  const written = Object.keys(values).map((name) => findField(record, name)?.permission ?? record.permission);
  return [
    ...permissionsFor(schema, toQuery(schema, record, where)),
    ...(action === "change" ? written : [record.permission, ...written]).map(writePermission),
  ];
}

function wordsOf(schema: Schema, stated: Stated): { param: string; text: string }[] {
  if (stated.action === "undo") return [];
  const record = recordOf(schema, stated);
  return leavesOf(stated).flatMap(({ path, key, value }) => {
    const field = path.length > 1 ? findField(record, key) : undefined;
    const isFree =
      field?.type === "option"
        ? !Object.hasOwn(field.options, String(value))
        : field?.type === "text" || field?.type === "category" || path[0] === "chosen" || key === "said";
    return isFree && typeof value === "string" ? { param: key, text: value } : [];
  });
}

export const changesTool = (schema: Schema): Tool => ({
  name: PROPOSE_CHANGES,
  description: [
    "Propose up to three changes on one card, which the user then confirms. Nothing is changed in bulk.",
    "add: record, values; client_id may stand for a matter, and either for a payment's invoice.",
    "change: record, where, values. remove: record, where. undo: takes back the user's last change.",
    "outcome, for news of a hearing: said, and values of matter_id or client_id, date, outcome, next_date, and the next hearing's purpose, time, counsel_id.",
    "Give only what was said. A payment with no amount is in full, and may have tds_percent; oldest_first spreads a client's over its bills.",
    "An invoice with no amount bills the matter's unbilled work. Removing one cancels it.",
    "A task may have due_from (next_hearing, last_hearing), due_span and due_back for due_on. moved_by and moved_back shift its or a hearing's date.",
  ].join(" "),
  ability: "add, correct or remove a record, or record what happened at a hearing, once you confirm",
  get parameters() {
    return changesSchema(schema);
  },
  required_permission: "matters:read",
  requiresOneOf: WRITING,
  alsoRequires: (params) => changesIn(params).flatMap((stated) => permissionsOf(schema, stated)),
  proposes: true,
  references: referencesOf(schema),
  verbatim: ["said", "body"],
  freeText: (params) => changesIn(params).flatMap((stated) => wordsOf(schema, stated)),
  choosing: (params, change, { entity_type, id }) => ({
    ...params,
    changes: changesIn(params).map((stated, at) =>
      at === change ? { ...stated, chosen: { ...stated.chosen, [entity_type]: id } } : stated,
    ),
  }),
  describe: (params, names) =>
    `a proposal${params.amends ? ", in place of the last card," : ""} to ${joinWith(
      "and",
      changesIn(params).map((stated) => describeChange(schema, stated, names)),
    )}`,
  present: (result) => presentProposal(result),
});
