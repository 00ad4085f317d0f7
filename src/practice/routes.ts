import type { Route } from "../answers/catalog/route.ts";
import { capitalise, joinWith } from "../answers/format.ts";
import type { Filter } from "../contracts/query.ts";
import type { RecordType } from "../schema/declaration.ts";
import { toSearch } from "../schema/list-path.ts";
import { withAssumptions } from "../schema/query.ts";
import { childrenOf, type Schema } from "../schema/schema.ts";
import { COURT_ROUTES } from "./diary/routes.ts";
import { REPORT_ROUTES } from "./reports/routes.ts";

function listRoute(record: RecordType): Route {
  const columns = record.columns.map((name) => record.fields[name]?.label.toLowerCase() ?? name);
  return {
    key: record.name,
    path: `/${record.name}`,
    search: (today) => toSearch({ record: record.name, filters: withAssumptions(record, [], today) }).toString(),
    title: capitalise(record.plural),
    description: `It lists the ${record.plural} you may see, with ${joinWith("and", columns)}. You can filter, sort and download it, or ask me to narrow it.`,
    words: record.words,
    required_permission: record.permission,
  };
}

/** The same list, narrowed to the user's own. */
function myListRoute(record: RecordType): Route {
  const mine = (field: string): Filter => ({ field, values: ["me"] });
  const filter = record.personField
    ? mine(record.personField)
    : record.fields.lawyer_id
      ? mine("lawyer_id")
      : { field: "matters", where: [mine("lawyer_id")] };
  return {
    ...listRoute(record),
    key: `my_${record.name}`,
    search: (today) => toSearch({ record: record.name, filters: withAssumptions(record, [filter], today) }).toString(),
    title: `your ${record.plural}`,
    variantOf: record.name,
  };
}

function recordRoute(schema: Schema, record: RecordType): Route {
  const { name, singular, entity, permission } = record;
  const parts = ["details", ...childrenOf(schema, record).map(({ plural }) => plural)];
  return {
    key: entity ?? `${name}_record`,
    path: `/${name}/:id`,
    title: capitalise(singular),
    description: `It shows the ${singular}'s ${joinWith("and", parts)}, as far as you may see them.`,
    required_permission: permission,
    entity_type: entity ?? singular,
  };
}

export const routesFor = (schema: Schema): Route[] => [
  {
    key: "home",
    path: "/",
    title: "Home",
    description: "It shows what needs attention, today's cause list and, for those who may see them, the dues.",
    words: "home, homepage, dashboard, main, start, front, landing",
  },
  ...schema.records.map(listRoute),
  ...schema.records.map(myListRoute),
  ...schema.records.map((record) => recordRoute(schema, record)),
  {
    key: "cause_list",
    path: "/cause-list",
    title: "Cause list",
    description: "It sets hearings out by day and court, to print, copy or add to a calendar.",
    required_permission: "matters:read",
  },
  ...COURT_ROUTES,
  ...REPORT_ROUTES,
  {
    key: "notifications",
    path: "/notifications",
    title: "Calendar and email",
    description: "It gives you a private calendar to subscribe to, and turns your evening email on or off.",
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
    key: "duplicates",
    path: "/admin/duplicates",
    title: "Duplicates",
    description: "It lists the records that may be duplicates, and merges two clients, matters or people.",
    words: "duplicates",
    required_permission: "firm:admin",
  },
  {
    key: "fields",
    path: "/admin/fields",
    title: "Fields and record types",
    description: "It adds, renames, retypes and hides the firm's own fields and record types.",
    words: "fields, custom fields, record types",
    required_permission: "firm:admin",
  },
  {
    key: "teaching",
    path: "/admin/teaching",
    title: "Teaching",
    description: "It shows the questions that were sent to the admins, and keeps the firm's saved questions and words.",
    words: "teaching, saved questions, taught words",
    required_permission: "firm:admin",
  },
  {
    key: "backups",
    path: "/admin/backups",
    title: "Backups",
    description: "It shows when the last good backup was taken, and those that are kept.",
    required_permission: "firm:admin",
  },
  {
    key: "client_update",
    path: "/admin/client-update",
    title: "Client update",
    description: "It holds the firm's wording of the update that is copied for a client.",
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
