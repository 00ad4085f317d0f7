import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runOnServer } from "../../support/database.ts";
import { type Release, TODAY } from "./releases.ts";

/** Makes an empty database what the release left: its migrations, which are pinned, and then its rows. */
export async function loadRelease(release: Release, url: string): Promise<void> {
  const migrations = Object.keys(release.read("migrations")).sort();
  const script = [
    "create table migrations (name text primary key, applied_at timestamptz not null default now())",
    ...migrations.map((name) => readFileSync(join(TODAY, "migrations", name), "utf8")),
  ];
  await runOnServer(script.join(";\n"), url);
  await runOnServer(readFileSync(release.path("rows.sql"), "utf8"), url);
}
