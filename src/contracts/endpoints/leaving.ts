import { z } from "zod";
import { FirmUser, Labelled } from "../admin.ts";
import { StorableText } from "../dock.ts";
import { endpoint } from "../endpoint.ts";

const Id = StorableText.min(1).max(200);

export const MAX_HANDED_OVER = 20_000;

export const WorkInMatter = z.object({
  matter: Labelled.nullable().describe("Null for what belongs to no matter"),
  items: z.array(Labelled.extend({ record: z.string() })),
  shut_out: z.array(z.string()).describe("The ids of the colleagues who cannot see it, and so cannot take it"),
});
export type WorkInMatter = z.infer<typeof WorkInMatter>;

export const listWork = endpoint({
  method: "GET",
  path: "/v1/admin/users/{id}/work",
  summary: "For an admin: the open work that a user holds, as far as the caller can see it, and who could take it",
  caller: "user",
  response: z.object({ work: z.array(WorkInMatter), colleagues: z.array(FirmUser) }),
});

export const Handover = z.strictObject({
  give: z.array(z.strictObject({ record: Id, id: Id, to: Id.describe("A colleague's id") })).max(MAX_HANDED_OVER),
  deactivate: z.boolean().default(false),
});
export type Handover = z.infer<typeof Handover>;

export const HandedOver = z.object({
  user: FirmUser,
  given: z.int().describe("What is no longer theirs and open, or its taker cannot see, is passed over"),
  left: z.array(WorkInMatter).describe("What they still hold"),
});
export type HandedOver = z.infer<typeof HandedOver>;

export const handOverWork = endpoint({
  method: "POST",
  path: "/v1/admin/users/{id}/handover",
  summary: "For an admin: give a user's open work to colleagues and, if asked, deactivate them, in one step",
  caller: "user",
  body: Handover,
  response: HandedOver,
});
