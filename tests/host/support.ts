import { issueCredential } from "../../src/access/auth/credentials.ts";
import type { Change } from "../../src/contracts/endpoints/sync.ts";
import { httpClient, type TestApp } from "../support/app.ts";

/** A host system, with a token that reads changes. */
export const hostOf = async ({ url, services }: TestApp, firmId = 1) =>
  httpClient(url, (await issueCredential(services.db, "service", { firmId }, { changes: true })).secret);

/** Catches up, and gives a way to ask what has changed since it last asked. It reads in short pages. */
export async function followChanges(host: Awaited<ReturnType<typeof hostOf>>) {
  let after = "";
  async function news() {
    const all: Change[] = [];
    for (;;) {
      const { changes, next } = (await host.get(`/v1/changes?after=${after}&limit=7`)).body;
      after = next;
      all.push(...changes);
      if (changes.length === 0)
        return all.map(({ action, record, id, values, merged_into }) =>
          [action, record, id, values, merged_into ?? []].flat(),
        );
    }
  }
  await news();
  return news;
}
