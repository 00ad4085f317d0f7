import sql from "sql-template-tag";
import { z } from "zod";
import { listFirms } from "../../../access/auth/directory.ts";
import { AtlasError, parseOrReject } from "../../../contracts/errors.ts";
import type { Database, Transaction } from "../../../store/database.ts";
import { LOCKS } from "../../../store/locks.ts";
import { FirmName, FirmSlug, TimeZone } from "../firm-details.ts";

export const NamedFirm = z.object({ slug: FirmSlug, name: FirmName.optional(), timeZone: TimeZone.optional() });

/** A firm that is stored, or one that is named and created if need be. */
export type Destination = { id: number } | (z.input<typeof NamedFirm> & { demo?: boolean });

export interface EnteredFirm {
  id: number;
  timeZone: string;
}

/** Imports, syncs and exports of one firm take turns. */
export async function lockFirm(tx: Transaction): Promise<void> {
  await tx.rows(sql`select pg_advisory_xact_lock(${LOCKS.firm}, current_firm())`);
}

/** Runs `work` in one transaction as the firm's loader. A new firm comes to exist only if that commits. */
export async function asFirmLoader<Result>(
  db: Database,
  destination: Destination,
  work: (tx: Transaction, firm: EnteredFirm) => Promise<Result>,
): Promise<Result> {
  const named = "id" in destination ? undefined : parseOrReject(NamedFirm, destination);
  const demo = "demo" in destination && destination.demo === true;
  const known = (await listFirms(db)).find(({ id, slug }) =>
    "id" in destination ? id === destination.id : slug === named?.slug,
  );
  if (!known && !named) throw new AtlasError("not_found", "There is no such firm.");
  if (known?.isDemo && !demo)
    throw new AtlasError("conflict", `"${known.slug}" is the demo firm. Import your files into a firm of your own.`);
  if (known && !known.isDemo && demo)
    throw new AtlasError("conflict", `"${known.slug}" holds imported records, so the demo cannot be loaded into it.`);

  return db.asLoader(known?.id ?? 0, async (tx) => {
    if (!known) await tx.rows(sql`select set_config('atlas.firm', create_firm(${named?.slug}, ${demo})::text, true)`);
    await lockFirm(tx);
    await tx.script("set local atlas.importing = on; set local statement_timeout = 0; set local work_mem = '64MB'");
    if (named?.name) await tx.rows(sql`update firms set name = ${named.name}`);
    if (named?.timeZone) await tx.rows(sql`update firms set time_zone = ${named.timeZone}`);
    const [firm] = await tx.rows<EnteredFirm>(sql`select id, time_zone as "timeZone" from firms`);
    if (!firm) throw new AtlasError("conflict", "Another import has just created this firm. Run this one again.");
    return work(tx, firm);
  });
}
