import sql from "sql-template-tag";
import type { Call } from "../../../broker/executors.ts";
import type { Filter } from "../../../contracts/query.ts";
import type { Digest, Row } from "../../../contracts/read.ts";
import { attentionQueries } from "../attention.ts";
import { is, type Section } from "../digest.ts";
import { IN_COURT, OTHERS_APPEAR } from "../tools/diary.ts";
import { digest } from "./digest.ts";

/** Its count and rows are the person's own work. The hearings that others take are only a further section. */
export async function agenda(call: Call): Promise<Digest> {
  const { user_id, from, to } = call.params;
  const range = { gte: String(from), lte: String(to) };
  const { today } = call.session.authority;
  const assignee = is("assignee_id", String(user_id));
  const counsel = is("counsel_id", String(user_id));
  const earlier: Filter = { field: "due_on", range: { lt: range.gte } };
  const overdue: Section = [
    "Overdue tasks",
    { record: "tasks", filters: [assignee, { field: "overdue" }, ...(range.gte < today ? [earlier] : [])] },
  ];
  const own = await digest(call, [
    ["Hearings", { record: "hearings", filters: [counsel, { field: "date", range }] }],
    ["Tasks due", { record: "tasks", filters: [assignee, is("status", "open"), { field: "due_on", range }] }],
    ...(range.gte <= today && today <= range.lte ? [overdue] : []),
  ]);
  const others = await digest(call, [
    [
      OTHERS_APPEAR,
      {
        record: "hearings",
        filters: [is("lawyer_id", String(user_id)), { ...counsel, not: true }, { field: "date", range }],
      },
    ],
  ]);
  return { ...own, sections: [...own.sections, ...others.sections] };
}

export function attention(call: Call): Promise<Digest> {
  const { today, userId } = call.session.authority;
  const sections = Object.values(attentionQueries(today, String(call.params.user_id ?? userId)));
  return digest(call, sections, { checksRecorded: true });
}

/** Its rows are the people who are free. Its one section counts the hearings that are nobody's yet. */
export async function free(call: Call): Promise<Digest> {
  const { from, to, role } = call.params;
  const rows = await call.session.tx.rows<Row>(sql`
    select id, name, role from users
    where active and role = any(${role ? [role] : IN_COURT}::text[]) and not exists (
      select from hearings where counsel_id = users.id and date between ${from}::text::date and ${to}::text::date)
    order by name, id`);
  const filters = [
    { field: "date", range: { gte: String(from), lte: String(to) } },
    { field: "counsel_id", not: true },
  ];
  const { sections } = await digest(call, [["Hearings with no counsel", { record: "hearings", filters }]], {
    checksRecorded: true,
  });
  return { count: rows.length, rows: rows.map((row) => ({ ...row, record: "users" })), sections };
}
