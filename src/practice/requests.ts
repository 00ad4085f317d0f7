import { fetch, oneOf, recordRequests } from "../answers/catalog/record-requests.ts";
import type { Circumstances, Request, RequestField, Requests } from "../answers/catalog/request.ts";
import type { Range } from "../contracts/query.ts";
import { type Params, type ToolIntent, toolIntent } from "../contracts/tools.ts";
import type { Field } from "../schema/declaration.ts";
import { oncePer, recordNamed, type Schema } from "../schema/schema.ts";
import { catalogFor } from "./catalog.ts";
import { PROPOSE_CHANGES } from "./changes/params.ts";
import { changeRequests } from "./changes/requests.ts";

// What a firm's people ask for beside questions about one record type.

const ref = (entity: string): Field => ({ type: "ref", entity, label: entity });
const ONE_RECORD = { matter_id: ref("matter"), client_id: ref("client") };
const DAYS: RequestField = { type: "date", label: "Days", isPeriod: true };

interface Translation {
  to?(values: Params, circumstances: Circumstances): Params;
  from?(params: Params): Params;
}

/** A request that is one call of a tool. */
function calling(name: string, tool: string, fields: Request["fields"], { to, from }: Translation = {}): Request {
  return {
    name,
    act: name,
    fields,
    plan: ({ values }, circumstances) => fetch(tool, to?.(values, circumstances) ?? values),
    recall: (intent) =>
      intent.name === tool ? { where: {}, values: from?.(intent.params) ?? intent.params } : undefined,
  };
}

/** A diary's tools take their first day and their last. */
const overDays = (usual: Params = {}): Translation => ({
  to({ date, ...values }, { today }) {
    const { gte = today, lte = gte } = typeof date === "string" ? { gte: date } : ((date ?? {}) as Range);
    return { ...usual, ...values, from: gte, to: lte };
  },
  from: ({ from, to, ...params }) => ({ ...params, date: from === to ? from : { gte: from, lte: to } }),
});

function countDays(schema: Schema): Request {
  const matters = recordNamed(schema, "matters");
  const dates = Object.entries(matters.fields).flatMap(([name, { type }]) => (type === "date" ? name : []));
  const fields = {
    matter_id: ref("matter"),
    from: { type: "date", label: "From" },
    from_field: { ...oneOf("From", ...dates), fieldsOf: matters.name },
    to: { type: "date", label: "To" },
    span: { type: "span", label: "Span" },
    back: { type: "flag", label: "backwards" },
  } as const;
  return calling("count_days", "count_days", fields, {
    to: ({ from_field, from, ...values }, { today }) => ({ ...values, from: from ?? from_field ?? today }),
    from: ({ from, ...params }) => ({ ...params, [dates.includes(String(from)) ? "from_field" : "from"]: from }),
  });
}

/** A client named beside a matter is more of the matter's name: "Acme's offer to Bolt". */
function oneRecord(
  { matter_id: matter, client_id: client, ...values }: Params,
  { text }: Pick<Circumstances, "text">,
): Params {
  const typed = [client, matter].filter((name) => typeof name === "string" && text.includes(name));
  return {
    ...values,
    ...(matter ? { matter_id: typed.length === 2 ? typed.join(" ") : matter } : client ? { client_id: client } : {}),
  };
}

const DIGESTS = [
  calling("catch_up", "catch_up", ONE_RECORD, { to: oneRecord }),
  calling("open", "open_record", ONE_RECORD, { to: oneRecord }),
  calling("unbilled", "unbilled_work", ONE_RECORD, { to: oneRecord }),
  calling("agenda", "get_agenda", { user_id: ref("user"), date: DAYS }, overDays({ user_id: "me" })),
  calling("attention", "needs_attention", { user_id: ref("user") }),
  calling("free", "who_is_free", { date: DAYS, role: oneOf("Role", "associate", "partner") }, overDays()),
];

const SEARCHES = [
  calling(
    "conflicts",
    "conflict_check",
    { name: { type: "text", label: "Name" } },
    {
      // A check errs toward finding, so it covers every name that was said. A list may have been kept as one text.
      to({ name = [] }, { otherNames }) {
        const given = [name].flat().flatMap((text) => String(text).split(/, (?:and )?/));
        const names = [...new Set([...given, ...otherNames])];
        return { name: names.length === 1 ? names[0] : names };
      },
    },
  ),
  calling("search", "global_search", { query: { type: "text", label: "Words" } }),
  calling("ask_notes", "ask_notes", ONE_RECORD, {
    to: (values, { text }) => ({ ...oneRecord(values, { text }), about: text.slice(0, 300) }),
    from: ({ about: _about, also: _also, ...params }) => params,
  }),
];

const SEVERAL = "ask_several";
const isChange = ({ name }: ToolIntent): boolean => name === PROPOSE_CHANGES;

function together(intents: ToolIntent[]): ToolIntent | undefined {
  const amends = intents.some(({ params }) => params.amends);
  if (intents.every(isChange))
    return toolIntent(PROPOSE_CHANGES, {
      changes: intents.flatMap(({ params }) => params.changes),
      ...(amends && { amends }),
    });
  return intents.some(isChange)
    ? undefined
    : toolIntent(SEVERAL, { calls: intents.map(({ name, params }) => ({ name, params })) });
}

function apart(intent: ToolIntent): ToolIntent[] {
  const { calls = [], changes = [] } = intent.params as { calls?: ToolIntent[]; changes?: Params[] };
  if (intent.name === SEVERAL) return calls.map(({ name, params }) => toolIntent(name, params));
  return isChange(intent) ? changes.map((change) => toolIntent(PROPOSE_CHANGES, { changes: [change] })) : [intent];
}

export const requestsFor = oncePer(
  (schema: Schema): Requests => ({
    all: [
      ...recordRequests(catalogFor(schema)),
      ...DIGESTS,
      ...SEARCHES.map((request): Request => ({ ...request, isSearch: true })),
      countDays(schema),
      ...changeRequests(schema),
    ],
    together,
    apart,
  }),
);
