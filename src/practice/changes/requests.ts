import { fetch, oneOf, withoutWhen, withWhen } from "../../answers/catalog/record-requests.ts";
import type { Request, RequestField } from "../../answers/catalog/request.ts";
import type { Params } from "../../contracts/tools.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { fieldOf, linksOf, recordNamed, type Schema } from "../../schema/schema.ts";
import { storedFields } from "../../schema/storage.ts";
import { MOVABLE, PROPOSE_CHANGES } from "./params.ts";

// Changes, as people state them. Any field that a form can set has a slot.

type Action = "add" | "change" | "remove" | "outcome" | "undo";
type Fields = Record<string, RequestField>;

/** What may be said in place of a value, for the change to work out. */
const WORKED_OUT: Record<string, Fields> = {
  payments: {
    tds_percent: { type: "number", unit: "percent", label: "TDS rate" },
    oldest_first: { type: "flag", label: "oldest first" },
  },
  tasks: {
    due_from: { ...oneOf("Counted from", "next_hearing", "last_hearing"), fieldsOf: "matters" },
    due_span: { type: "span", label: "Time allowed" },
    due_back: { type: "flag", label: "backwards" },
  },
};

const MOVE: Fields = {
  moved_by: { type: "span", label: "Moved by" },
  moved_back: { type: "flag", label: "earlier" },
};

const settable = (record: RecordType): Fields =>
  Object.fromEntries(storedFields(record).flatMap(({ name, field }) => (field.fixed ? [] : [[name, field]])));

/** A record may be placed by any record that it would belong to: a payment by its client. */
const placing = (schema: Schema, record: RecordType): Fields =>
  Object.fromEntries(
    linksOf(schema, record).flatMap((link) => (link === `${record.entity}_id` ? [] : [[link, fieldOf(record, link)]])),
  );

function changing(schema: Schema, action: Action, parts: Pick<Request, "record" | "takes" | "fields">): Request {
  const { record, takes } = parts;
  const isOfARecord = record && action !== "outcome";
  return {
    ...parts,
    name: isOfARecord ? `${action}_${record.name}` : action,
    act: action,
    isChange: true,
    plan({ where, values }, { today, text, amends }) {
      const change = {
        action,
        ...(isOfARecord && { record: record.name }),
        ...(record && takes && { where: withoutWhen(schema, record, where, today) }),
        ...(parts.fields && { values }),
        ...(action === "outcome" && !amends && text && { said: text }),
      };
      return fetch(PROPOSE_CHANGES, { changes: [change], ...(amends && { amends }) });
    },
    recall({ name, params }, today) {
      const [change] = name === PROPOSE_CHANGES ? (params.changes as Params[]) : [];
      if (change?.action !== action || (isOfARecord && change.record !== record.name)) return undefined;
      const { where = {}, values = {} } = change as Record<string, Params>;
      return { where: record ? withWhen(schema, record, where, today) : where, values };
    },
  };
}

function outcome(schema: Schema): Request {
  const hearings = recordNamed(schema, "hearings");
  const said = ["outcome", "purpose", "time", "counsel_id"].map((name) => [name, fieldOf(hearings, name)]);
  const fields = {
    ...placing(schema, hearings),
    date: { ...fieldOf(hearings, "date"), looksBack: true },
    ...Object.fromEntries(said),
    next_date: { type: "date", label: "Next date", implies: { outcome: "adjourned" } },
  };
  return changing(schema, "outcome", { record: hearings, fields });
}

export const changeRequests = (schema: Schema): Request[] => [
  ...schema.records.flatMap((record) => [
    changing(schema, "add", {
      record,
      fields: { ...settable(record), ...placing(schema, record), ...WORKED_OUT[record.name] },
    }),
    changing(schema, "change", {
      record,
      takes: "conditions",
      fields: { ...settable(record), ...(MOVABLE.includes(record.name) && MOVE) },
    }),
    changing(schema, "remove", { record, takes: "conditions" }),
  ]),
  outcome(schema),
  changing(schema, "undo", {}),
];
