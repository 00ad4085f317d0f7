import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { Decision, Merge, Merged, Resemblance } from "../identity.ts";

export const listResemblances = endpoint({
  method: "GET",
  path: "/v1/admin/resemblances",
  summary: "For an admin: the records that an import added and that may be duplicates, where the caller sees both",
  caller: "user",
  response: z.object({ resemblances: z.array(Resemblance) }),
});

export const decideResemblance = endpoint({
  method: "POST",
  path: "/v1/admin/resemblances/decisions",
  summary:
    "For an admin: merge the newer record into the other, or say that they are two and lift the borrowed barriers",
  caller: "user",
  body: Decision,
  response: Decision,
});

export const previewMerge = endpoint({
  method: "POST",
  path: "/v1/admin/merges/preview",
  summary: "For an admin: what merging two records would move and drop, and whom it would shut out. Saves nothing",
  caller: "user",
  body: Merge,
  response: Merged,
});

export const mergeRecords = endpoint({
  method: "POST",
  path: "/v1/admin/merges",
  summary: "For an admin: make two records one, for good. Their barriers add up",
  caller: "user",
  body: Merge,
  response: Merged,
});
