import { randomBytes } from "node:crypto";
import pg from "pg";

export async function runOnServer(statement: string, url = process.env.ATLAS_TEST_DATABASE_URL) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(statement)).rows;
  } finally {
    await client.end();
  }
}

/** A new database on the tests' server: empty, or a copy of `template`. */
export async function createDatabase(template = "template0") {
  const name = `atlas_test_${randomBytes(6).toString("hex")}`;
  await runOnServer(`create database ${name} encoding 'UTF8' template ${template} strategy file_copy`);
  const url = Object.assign(new URL(process.env.ATLAS_TEST_DATABASE_URL ?? ""), { pathname: name }).href;
  return { name, url, remove: async () => void (await runOnServer(`drop database ${name} with (force)`)) };
}
