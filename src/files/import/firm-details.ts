import { z } from "zod";
import { DefinedRole } from "../../contracts/admin.ts";
import { UpdateTemplate } from "../../contracts/client-update.ts";
import { DeadlineRule, Holiday } from "../../contracts/court.ts";
import { AtlasError, parseOrReject } from "../../contracts/errors.ts";
import { Letterhead } from "../../contracts/letterhead.ts";
import { OwnSchema } from "../../contracts/own.ts";
import { StoredTeaching } from "../../contracts/teaching.ts";

export const FirmSlug = z
  .string()
  .regex(/^[a-z0-9][a-z0-9_-]{0,62}$/, "must be lower-case letters, digits and hyphens, such as iyer-nair");

export const FirmName = z
  .string()
  .trim()
  .regex(/^\P{Cc}{1,200}$/u, "must be one line of up to 200 characters");

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone })) && /\/|^UTC$/.test(timeZone);
  } catch {
    return false;
  }
}

export const TimeZone = z.string().refine(isTimeZone, "must be a time zone, such as Asia/Kolkata");

/** What an export writes beside the tables. */
export const FIRM_FILE = "firm.json";
const FirmFile = z.object({
  name: FirmName.optional(),
  time_zone: TimeZone.optional(),
  own: OwnSchema.optional(),
  roles: z.array(DefinedRole).optional(),
  letterhead: Letterhead.optional(),
  teachings: z.array(StoredTeaching).optional(),
  update_template: UpdateTemplate.optional(),
  holidays: z.array(Holiday).optional(),
  deadline_rules: z.array(DeadlineRule).optional(),
});
export type FirmFile = z.infer<typeof FirmFile>;

export function readFirmFile(bytes: Buffer): FirmFile {
  try {
    return parseOrReject(FirmFile, JSON.parse(new TextDecoder().decode(bytes)));
  } catch (error) {
    throw new AtlasError("invalid", `${FIRM_FILE} cannot be read: ${(error as Error).message}`);
  }
}

export const AdminAddress = z
  .string()
  .regex(
    /^(?:[^\p{Cc}<>]{1,200}<[^\p{Cc}\s<>@]{1,64}@[^\p{Cc}\s<>@]{1,180}>|[^\p{Cc}\s<>@]{1,64}@[^\p{Cc}\s<>@]{1,180})$/u,
    'must be an email address, or "Name <address>"',
  );
