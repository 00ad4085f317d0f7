import type { Route } from "../answers/catalog/route.ts";
import { capitalise, joinWith } from "../answers/format.ts";
import type { Filter } from "../contracts/query.ts";
import { toSearch } from "../schema/list-path.ts";
import type { RecordType } from "../schema/record-type.ts";
import { RECORDS, withAssumptions } from "../schema/registry.ts";

function listRoute(record: RecordType): Route {
  const columns = record.columns.map((name) => record.fields[name]?.label.toLowerCase() ?? name);
  return {
    key: record.name,
    path: `/${record.name}`,
    search: (today) => toSearch({ record: record.name, filters: withAssumptions(record, [], today) }).toString(),
    title: capitalise(record.name),
    description: `It lists the ${record.name} you may see, with ${joinWith("and", columns)}. You can filter, sort and download it, or ask me to narrow it.`,
    words: record.words,
    required_permission: record.permission,
  };
}

/** The same list, narrowed to the user's own. */
function ownListRoute(record: RecordType): Route {
  const mine = (field: string): Filter => ({ field, values: ["me"] });
  const filter = record.personField ? mine(record.personField) : { field: "matters", where: [mine("lawyer_id")] };
  return {
    ...listRoute(record),
    key: `my_${record.name}`,
    search: (today) => toSearch({ record: record.name, filters: withAssumptions(record, [filter], today) }).toString(),
    title: `your ${record.name}`,
    variantOf: record.name,
  };
}

export const ROUTES: Route[] = [
  {
    key: "home",
    path: "/",
    title: "Home",
    description: "It shows today's cause list, your overdue tasks and, for those who may see them, the dues.",
    words: "home, homepage, dashboard, main, start, front, landing",
  },
  ...RECORDS.map(listRoute),
  ...RECORDS.map(ownListRoute),
  {
    key: "client",
    path: "/clients/:id",
    title: "Client",
    description: "It shows the client's contact details and matters.",
    required_permission: "matters:read",
    entity_type: "client",
  },
  {
    key: "matter",
    path: "/matters/:id",
    title: "Matter",
    description: "It shows the matter's details, team, hearings, tasks and notes.",
    required_permission: "matters:read",
    entity_type: "matter",
  },
  {
    key: "cause_list",
    path: "/cause-list",
    title: "Cause list",
    description: "It sets hearings out by day and court, to print, copy or add to a calendar.",
    required_permission: "matters:read",
  },
  {
    key: "people",
    path: "/admin/people",
    title: "People and access",
    description: "It manages users, roles, sign-in links, matter teams and walls.",
    words: "people, users, access, walls, admin",
    required_permission: "firm:admin",
  },
  {
    key: "import",
    path: "/admin/import",
    title: "Import",
    description: "It loads the firm's records from spreadsheets, after a preview.",
    words: "import, upload",
    required_permission: "firm:admin",
  },
  {
    key: "audit",
    path: "/admin/audit",
    title: "Audit log",
    description: "It lists who asked, exported and changed what, and when.",
    words: "audit, audit log, audit trail",
    required_permission: "firm:admin",
  },
];

export const recordPath = (entityType: string, id: string): string | undefined =>
  ROUTES.find((route) => route.entity_type === entityType)?.path.replace(":id", () => encodeURIComponent(id));
