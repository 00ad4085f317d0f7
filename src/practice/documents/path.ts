import type { Whereabouts } from "../../contracts/papers.ts";
import { recordPath } from "../../schema/list-path.ts";

/** A document's page in the web app, open at a passage if one is given. */
export function documentPath({ id, page, passage }: { id: string } & Partial<Whereabouts>): string {
  return `${recordPath("documents", id)}${page ? `?page=${page}${passage ? `&passage=${passage}` : ""}` : ""}`;
}
