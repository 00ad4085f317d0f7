import type { UseQueryResult } from "@tanstack/react-query";
import { listRecords } from "../../contracts/endpoints/records.ts";
import type { Query } from "../../contracts/query.ts";
import type { Read } from "../../contracts/read.ts";
import type { Input } from "../../library/caller.ts";
import { toSearch } from "../../schema/list-path.ts";
import { useEndpoint } from "../api/hooks.ts";

interface Paging {
  page?: number;
  size?: number;
}

export function pageOf(query: Query, { page = 1, size }: Paging): Input<typeof listRecords> {
  const search = toSearch(query);
  search.set("page", String(page));
  if (size) search.set("page_size", String(size));
  return { params: { record: query.record }, query: search };
}

export const useRead = (
  query: Query,
  { enabled = true, keepPrevious = false, ...paging }: Paging & { enabled?: boolean; keepPrevious?: boolean } = {},
): UseQueryResult<Read> => useEndpoint(listRecords, pageOf(query, paging), { enabled, keepPrevious });
