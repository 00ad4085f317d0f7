import { z } from "zod";
import { endpoint } from "../endpoint.ts";

export const Backups = z.object({
  store: z.enum(["embedded", "postgresql"]).describe("Atlas backs up only an embedded store"),
  kept: z.number().int().describe("How many daily backups are kept. 0 where none is taken"),
  backups: z.array(z.object({ file: z.string(), at: z.string() })).describe("The whole ones, latest first"),
  failure: z.object({ at: z.string(), cause: z.string() }).nullable().describe("Of the last try, if that failed"),
  on_same_disk: z.boolean().nullable().describe("Whether they are on the store's disk. Null until their folder exists"),
});
export type Backups = z.infer<typeof Backups>;

export const listBackups = endpoint({
  method: "GET",
  path: "/v1/admin/backups",
  summary: "For an admin: the daily backups of the embedded store",
  caller: "user",
  response: Backups,
});
