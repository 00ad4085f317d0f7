import { z } from "zod";
import { StorableText } from "./dock.ts";
import { GRANTABLE, GRANTABLES } from "./permissions.ts";

export const BUILT_IN_ROLES = ["admin", "partner", "associate", "clerk", "accounts", "viewer", "guest"];

const Id = StorableText.min(1).max(200);
const line = (most: number) =>
  StorableText.trim()
    .min(1, "is empty")
    .max(most, `is longer than ${most} characters`)
    .regex(/^\P{Cc}*$/u, "must be one line of text");

/** Kept in lower case, as the built-in ones are. */
export const RoleName = line(40)
  .toLowerCase()
  .overwrite((name) => name.normalize("NFKC").replace(/\s+/g, " "))
  .describe(`One of the firm's own, or ${BUILT_IN_ROLES.join(", ")}`);

export const Role = z.object({
  name: z.string(),
  permissions: z.array(z.string()),
  built_in: z.boolean(),
});
export type Role = z.infer<typeof Role>;

export const RolePermissions = z
  .array(z.enum(GRANTABLES, `must be one of ${GRANTABLES.join(", ")}. Only the built-in admin administers`))
  .superRefine((chosen, context) => {
    for (const one of chosen) {
      const lacking = GRANTABLE[one].needs.filter((needed) => !chosen.includes(needed));
      if (lacking.length) context.addIssue({ code: "custom", message: `${one} needs ${lacking.join(", ")} too` });
    }
  });

export const DefinedRole = z.strictObject({
  name: RoleName.regex(/^\p{L}[\p{L}\p{M}\p{N} '&-]*$/u, "must be words, such as Expense clerk").refine(
    (name) => !BUILT_IN_ROLES.includes(name),
    "is that of a built-in role, which stays as it is",
  ),
  permissions: RolePermissions,
});
export type DefinedRole = z.infer<typeof DefinedRole>;

export const FirmUser = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().nullable().describe("Null for a lawyer known only by name, who cannot sign in"),
  role: z.string(),
  active: z.boolean(),
});
export type FirmUser = z.infer<typeof FirmUser>;

export const NewUser = z.strictObject({
  name: line(200),
  email: line(254).toLowerCase().regex(z.regexes.unicodeEmail, "is not an email address"),
  role: RoleName,
});
export type NewUser = z.infer<typeof NewUser>;

export const UserChange = NewUser.extend({ active: z.boolean() })
  .partial()
  .refine((change) => Object.values(change).some((value) => value !== undefined), "Say what to change");
export type UserChange = z.infer<typeof UserChange>;

export const SignInLink = z.object({ url: z.string(), expires_at: z.iso.datetime() });
export type SignInLink = z.infer<typeof SignInLink>;

export const Labelled = z.object({ id: z.string(), label: z.string() });
export type Labelled = z.infer<typeof Labelled>;

export const WallKey = z
  .strictObject({ user_id: Id, client_id: Id.optional(), matter_id: Id.optional() })
  .refine(({ client_id, matter_id }) => !client_id !== !matter_id, "Name either a client or a matter");
export type WallKey = z.infer<typeof WallKey>;

export const NewWall = WallKey.safeExtend({ reason: line(500).optional() });
export type NewWall = z.infer<typeof NewWall>;

export const Wall = z.object({
  user_id: z.string(),
  user_name: z.string(),
  client_id: z.string().nullable(),
  matter_id: z.string().nullable(),
  label: z.string().describe("Of the client or the matter"),
  reason: z.string().nullable(),
});
export type Wall = z.infer<typeof Wall>;

export const MatterAccess = Labelled.extend({
  restricted: z.boolean(),
  team: z.array(FirmUser.extend({ walled: z.boolean().describe("A wall outranks a place on the team") })),
  would_lose: z
    .array(FirmUser.extend({ responsible: z.boolean() }))
    .describe("Who sees it now and would not if it were restricted, its responsible lawyer first"),
});
export type MatterAccess = z.infer<typeof MatterAccess>;

export const Changed = z.object({ changed: z.boolean().describe("False if it was so already") });
export type Changed = z.infer<typeof Changed>;

export const MAX_MATCHES = 50;

export const Search = z.strictObject({
  search: StorableText.max(200).optional().describe("Words that the label must all hold"),
});

export const Matches = z.object({ count: z.int(), matches: z.array(Labelled).describe(`The first ${MAX_MATCHES}`) });
export type Matches = z.infer<typeof Matches>;
