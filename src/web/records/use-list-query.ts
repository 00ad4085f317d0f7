import { useSearchParams } from "react-router";
import type { Query } from "../../contracts/query.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { fromSearch, toSearch } from "../../schema/list-path.ts";
import { useSchema } from "../schema.ts";

export interface ListState {
  query: Query;
  page: number;
  show(query: Query, page?: number): void;
}

/** A list's filters, order and page. They live in the address alone, so Back undoes any change to them. */
export function useListQuery(record: RecordType): ListState | Error {
  const [search, setSearch] = useSearchParams();
  const schema = useSchema();
  const page = Number(search.get("page") ?? 1);
  function show(query: Query, to = 1): void {
    const next = toSearch(query);
    if (to > 1) next.set("page", String(to));
    setSearch(next);
  }
  try {
    const query = fromSearch(schema, record, search);
    if (query.share || query.compare) return new Error("A list cannot show a share or a comparison.");
    return { query, page, show };
  } catch (error) {
    return error as Error;
  }
}
