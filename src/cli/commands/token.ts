import { type Command, Option } from "commander";
import { z } from "zod";
import { findFirm, findUser } from "../../access/auth/directory.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { wholeNumber } from "../../settings.ts";
import type { Database, Identity } from "../../store/database.ts";
import { addCommand, type JsonFlag, parsedBy, print } from "../command.ts";
import { type StoreFlags, withStore } from "../store.ts";
import { formatTable } from "../table.ts";

type Flags = StoreFlags & JsonFlag & { user?: string; firm?: string };
type IssueFlags = Flags & { service?: boolean; changes?: boolean; days?: number; label?: string };

const credentials = () => import("../../access/auth/credentials.ts");

export function addTokenCommands(program: Command): void {
  const token = addCommand(program, {
    usage: "token",
    summary: "Print a bearer token, or list or revoke those given out",
    examples: [
      "atlas token --user meera@example.com",
      "atlas token --service --firm iyer --label billing-sync",
      "atlas token --service --changes --firm iyer",
    ],
    store: true,
    json: true,
  })
    .enablePositionalOptions()
    .option("--user <email>", "whose authority it carries: their address, or their id")
    .addOption(new Option("--service", "for a host system: it sends records, and cannot ask").conflicts("user"))
    .addOption(
      new Option("--changes", "with --service: it also reads all that people change in Atlas").conflicts("user"),
    )
    .option("--firm <slug>", "the firm, where there is a choice")
    .option("--days <number>", "how long it lasts (default: 30, or 365 for a service)", parsedBy(wholeNumber(1, 3650)))
    .option("--label <text>", "what it is for")
    .action((flags: IssueFlags) => {
      if (!flags.user && !flags.service) throw new AtlasError("invalid", "Give --user EMAIL, or --service.");
      return withStore(flags, (db) => issue(db, flags));
    });

  addCommand(token, {
    usage: "list",
    summary: "List the tokens, sessions and sign-in links in force",
    examples: ["atlas token list --user meera@example.com"],
    store: true,
    json: true,
  })
    .option("--user <email>", "only this user's")
    .option("--firm <slug>", "only this firm's")
    .action((_, command: Command) => {
      const flags = command.optsWithGlobals<Flags>();
      return withStore(flags, (db) => list(db, flags));
    });

  addCommand(token, {
    usage: "revoke [token]",
    summary: "Revoke a token, given itself or its id, or all that a user holds",
    examples: [
      "atlas token revoke 6f1c0a52-8d0e-4c57-9a4b-2f6a7c1d3e90",
      "atlas token revoke --user meera@example.com",
    ],
    store: true,
    json: true,
  })
    .option("--user <email>", "revoke this user's tokens, sessions and sign-in links")
    .option("--firm <slug>", "their firm, where the address or id belongs to several")
    .action((given: string | undefined, _, command: Command) => {
      const flags = command.optsWithGlobals<Flags>();
      if (!given === !flags.user) throw new AtlasError("invalid", "Give either a token (or its id) or --user EMAIL.");
      return withStore(flags, (db) => revoke(db, given ?? "", flags));
    });
}

async function issue(db: Database, flags: IssueFlags): Promise<void> {
  const { issueCredential } = await credentials();
  const user = flags.user ? await findUser(db, flags.user, flags.firm) : undefined;
  const firmId = user?.firmId ?? (await findFirm(db, flags.firm)).id;
  const { id, secret, expiresAt } = await issueCredential(db, user ? "token" : "service", user ?? { firmId }, flags);
  const service = `Made a service token${flags.changes ? " that reads changes" : ""}`;
  await audit(db, { id, firmId }, "create_token", user ? `Made a token for ${user.name}` : service);
  print(flags, { id, token: secret, expires_at: expiresAt }, secret);
}

async function list(db: Database, flags: Flags): Promise<void> {
  const { listCredentials } = await credentials();
  const found = await listCredentials(db, await scopeOf(db, flags));
  const rows = found.map((c) => [
    c.id,
    c.reads_changes ? `${c.kind}, changes` : c.kind,
    c.firm,
    c.user ?? "",
    c.expires_at.slice(0, 10),
    c.label ?? "",
  ]);
  const table = formatTable([["id", "kind", "firm", "user", "expires", "label"], ...rows]);
  print(flags, { credentials: found }, found.length ? table : "None is in force.");
}

async function scopeOf(db: Database, { user, firm }: Flags): Promise<Partial<Identity>> {
  if (user) return findUser(db, user, firm);
  return firm ? { firmId: (await findFirm(db, firm)).id } : {};
}

async function revoke(db: Database, given: string, flags: Flags): Promise<void> {
  const { revoked } = flags.user ? await revokeAll(db, flags.user, flags.firm) : await revokeOne(db, given);
  print(flags, { revoked }, `Revoked ${revoked}.`);
}

async function revokeAll(db: Database, email: string, firm?: string): Promise<{ revoked: number }> {
  const { signOutUser } = await import("../../access/admin/sign-in.ts");
  const { firmId, userId } = await findUser(db, email, firm);
  return signOutUser(db, { firmId }, userId);
}

async function revokeOne(db: Database, given: string): Promise<{ revoked: number }> {
  const { revokeCredential } = await credentials();
  const token = await revokeCredential(db, z.uuid().safeParse(given).success ? { id: given } : { secret: given });
  if (!token) throw new AtlasError("not_found", "No such token is in force.");
  await audit(db, token, "revoke_token", "Revoked a token");
  return { revoked: 1 };
}

/** A token lets an operator act as someone else, so the firm's log shows each one. */
async function audit(
  db: Database,
  token: { id: string; firmId: number },
  tool: string,
  summary: string,
): Promise<void> {
  const { administer } = await import("../../access/admin/session.ts");
  await administer(db, { firmId: token.firmId }, tool, ({ record }) =>
    record(summary, { detail: { token_id: token.id } }),
  );
}
