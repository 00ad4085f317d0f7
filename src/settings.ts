import { z } from "zod";
import { AtlasError, describeIssues } from "./contracts/errors.ts";

export type Environment = Record<string, string | undefined>;

/** Reads the variables that are the schema's keys. An empty one counts as unset; an error names each bad one. */
export function readSettings<Schema extends z.ZodType>(schema: Schema, env: Environment): z.output<Schema> {
  const parsed = schema.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value?.trim())));
  if (!parsed.success) throw new AtlasError("invalid", describeIssues(parsed.error));
  return parsed.data;
}

export function wholeNumber(least: number, most: number): z.ZodCoercedNumber {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number({ error }).refine((n) => Number.isInteger(n) && n >= least && n <= most, error);
}

export const WebUrl = z.url({ protocol: /^https?$/, error: "must be an http:// or https:// URL" });
export const DatabaseUrl = z.string().regex(/^postgres(ql)?:\/\//, "must be a postgres:// URL");
export const Port = wholeNumber(0, 65_535);

export const Origin = z
  .string()
  .refine(
    (text) => /^https?:\/\/[^/?#*@\s;']+\/?$/i.test(text) && URL.canParse(text),
    "must be an origin with no path or wildcard, such as https://app.example.com",
  )
  .transform((text) => new URL(text).origin);

const Origins = z
  .string()
  .transform((list) => list.split(/[\s,]+/).filter(Boolean))
  .pipe(z.array(Origin));

export const DEFAULT_PORT = 4180;

export const Settings = z.object({
  DATABASE_URL: DatabaseUrl.optional(),
  ATLAS_DATA: z.string().optional(),
  ATLAS_BACKUP_FOLDER: z.string().optional(),
  ATLAS_BACKUPS_KEPT: wholeNumber(0, 1000).default(7),
  ATLAS_DATABASE_CONNECTIONS: wholeNumber(1, 1000).default(10),
  ATLAS_QUERY_SECONDS: wholeNumber(1, 3600).default(15),
  ATLAS_CONVERSATION_DAYS: wholeNumber(1, 36_500).optional(),
  ATLAS_METRICS_TOKEN: z.string().min(16, "must be 16 characters or longer").optional(),
  ATLAS_HOST: z.string().default("127.0.0.1"),
  ATLAS_PORT: Port.default(DEFAULT_PORT),
  ATLAS_PUBLIC_URL: Origin.optional(),
  ATLAS_ALLOWED_ORIGINS: Origins.default([]),
  ATLAS_TURNS_PER_MINUTE: wholeNumber(1, 10_000_000).default(60),
  ATLAS_LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
  ATLAS_NOW: z.iso.datetime({ offset: true, error: "must be an instant, such as 2026-07-14T20:30:00Z" }).optional(),
});
export type Settings = z.output<typeof Settings>;

/** The clock that says what "today" is. Expiry and limits keep to the real one. */
export const calendarClock =
  ({ ATLAS_NOW }: Settings): (() => Date) =>
  () =>
    ATLAS_NOW ? new Date(ATLAS_NOW) : new Date();

/** Where people reach the server, for the links that Atlas hands out. */
export function publicUrl({ ATLAS_PUBLIC_URL, ATLAS_HOST, ATLAS_PORT }: Settings): string {
  const host = ["0.0.0.0", "::"].includes(ATLAS_HOST) ? "127.0.0.1" : ATLAS_HOST;
  return ATLAS_PUBLIC_URL ?? `http://${host.includes(":") ? `[${host}]` : host}:${ATLAS_PORT}`;
}
