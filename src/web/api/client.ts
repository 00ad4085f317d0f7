import type { Endpoint } from "../../contracts/endpoint.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { allPrintable } from "../../contracts/printable.ts";
import { type Caller, type Connection, createCaller, cutOff, type Input } from "../../library/caller.ts";

export interface Api extends Caller {
  /** Saves the reply under the name that the server gives it. */
  download<Of extends Endpoint>(endpoint: Of, input?: Input<Of>): Promise<void>;
}

export function createApi(connection: Connection): Api {
  const caller = createCaller(connection);
  return {
    ...caller,
    call: (endpoint, input) => caller.call(endpoint, input).then(allPrintable),
    async download(endpoint, input) {
      const response = await caller.send(endpoint, input);
      const said = response.headers.get("content-disposition") ?? "";
      const inFull = said.match(/filename\*=UTF-8''(\S+)/)?.[1];
      const name = inFull ? decodeURIComponent(inFull) : said.match(/filename="([^"]+)"/)?.[1];
      save(await response.blob().catch(cutOff), name ?? "atlas");
    },
  };
}

const TIME_TO_SAVE_MS = 60_000;

function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE_MS);
}

export const isUnauthenticated = (error: unknown): boolean =>
  error instanceof AtlasError && error.code === "unauthenticated";
