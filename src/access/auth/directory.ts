import sql, { type Sql } from "sql-template-tag";
import { AtlasError } from "../../contracts/errors.ts";
import type { Database, Identity } from "../../store/database.ts";

export interface Firm {
  id: number;
  slug: string;
  name: string;
  timeZone: string;
  isDemo: boolean;
}

export interface User extends Identity {
  name: string;
  email: string | null;
  role: string;
  firmSlug: string;
}

export const listFirms = (db: Database): Promise<Firm[]> =>
  db.asGate((tx) =>
    tx.rows<Firm>(sql`select id, slug, name, time_zone as "timeZone", is_demo as "isDemo" from firms order by slug`),
  );

/** The firm with this slug or, given none, the store's only firm. */
export async function findFirm(db: Database, slug?: string): Promise<Firm> {
  const firms = await listFirms(db);
  const slugs = firms.map((firm) => firm.slug).join(", ");
  if (slug === undefined && firms.length > 1) throw new AtlasError("invalid", `Say which firm with --firm: ${slugs}.`);
  const found = firms.find((firm) => slug === undefined || firm.slug === slug);
  if (found) return found;
  if (!slugs)
    throw new AtlasError(
      "not_found",
      "This store holds no firm yet. Load one with `atlas import`, or make an empty one with `atlas firm add`.",
    );
  throw new AtlasError("not_found", `There is no firm "${slug}". This store holds: ${slugs}.`);
}

const activeUsers = (db: Database, isMeant: Sql, firmSlug?: string): Promise<User[]> =>
  db.asGate((tx) =>
    tx.rows<User>(sql`
      select u.firm_id as "firmId", u.id as "userId", u.name, u.email, u.role, f.slug as "firmSlug"
      from users u join firms f on f.id = u.firm_id
      where ${isMeant} and u.active and f.slug = coalesce(${firmSlug ?? null}, f.slug)
      order by f.slug`),
  );

/** One address may belong to a user in each of several firms. */
export const usersWithEmail = (db: Database, email: string, firmSlug?: string): Promise<User[]> =>
  activeUsers(db, sql`u.email = ${email.trim().toLowerCase()}`, firmSlug);

/** By address or, where nobody has that address, by id. For an operator: its errors name the store's firms. */
export async function findUser(db: Database, given: string, firmSlug?: string): Promise<User> {
  if (firmSlug !== undefined) await findFirm(db, firmSlug);
  const addressed = await usersWithEmail(db, given, firmSlug);
  const users = addressed.length > 0 ? addressed : await activeUsers(db, sql`u.id = ${given}::text`, firmSlug);
  const [user] = users;
  if (!user)
    throw new AtlasError(
      "not_found",
      `No active user has the ${given.includes("@") ? "address" : "id or address"} ${given}.`,
    );
  if (users.length > 1) {
    const slugs = users.map(({ firmSlug }) => firmSlug).join(", ");
    const clash =
      users === addressed ? `${given} is a user of several firms` : `Several firms have a user with the id ${given}`;
    throw new AtlasError("invalid", `${clash}. Say which with --firm: ${slugs}.`);
  }
  return user;
}
