import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { AuthSettings } from "../../src/access/auth/settings.ts";
import { chooseStore } from "../../src/cli/store.ts";
import { packagePath } from "../../src/package-path.ts";
import { MailSettings } from "../../src/server/mail.ts";
import { publicUrl, readSettings, Settings } from "../../src/settings.ts";

test.each([
  ["ATLAS_PORT", "65536"],
  ["ATLAS_PORT", "80.5"],
  ["ATLAS_TURNS_PER_MINUTE", "0"],
  ["ATLAS_CONVERSATION_DAYS", "-1"],
  ["ATLAS_NOW", "15/07/2026"],
  ["ATLAS_LOG_LEVEL", "loud"],
  ["ATLAS_PUBLIC_URL", "https://example.com/atlas"],
  ["ATLAS_ALLOWED_ORIGINS", "https://a.example,*"],
  ["DATABASE_URL", "mysql://root:hunter2@db/atlas"],
])("%s=%s is refused by its name, not its value", (name, value) => {
  const read = () => readSettings(Settings, { [name]: value });
  expect(read).toThrow(new RegExp(`^${name}\\b`));
  expect(read).not.toThrow("hunter2");
});

test("keys are not fetched in the clear from another machine", () => {
  const env = { ATLAS_JWT_JWKS_URL: "http://app.example/jwks", ATLAS_JWT_ISSUER: "app", ATLAS_JWT_AUDIENCE: "atlas" };
  expect(() => readSettings(AuthSettings, env)).toThrow("ATLAS_JWT_JWKS_URL: must be an https:// URL");
});

test("an empty variable is an unset one, and the server then keeps to loopback", () => {
  expect(readSettings(Settings, { ATLAS_HOST: "", ATLAS_PORT: " " })).toMatchObject({
    ATLAS_HOST: "127.0.0.1",
    ATLAS_PORT: 4180,
  });
});

test("a flag beats a variable, even one for the other kind of store", () => {
  const settings = readSettings(Settings, { DATABASE_URL: "postgres://db/a", ATLAS_DATA: "there" });
  expect(chooseStore({ data: "here" }, settings)).toEqual({ directory: "here" });
  expect(chooseStore({ database: "postgres://db/b" }, settings)).toEqual({ url: "postgres://db/b" });
  expect(() => chooseStore({ data: "here", database: "postgres://db/b" }, settings)).toThrow("not both");
});

test.each([
  ["0.0.0.0", "http://127.0.0.1:4180"],
  ["::1", "http://[::1]:4180"],
])("a server on %s is linked to as %s", (ATLAS_HOST, url) => {
  expect(publicUrl(readSettings(Settings, { ATLAS_HOST }))).toBe(url);
});

test("docs/settings.md has a row for every variable, with its default", () => {
  const rows = readFileSync(packagePath("docs/settings.md"), "utf8").split("\n");
  const defaults = readSettings(Settings, {});
  for (const name of [Settings, AuthSettings, MailSettings].flatMap(({ shape }) => Object.keys(shape))) {
    expect(
      rows.find((row) => row.startsWith(`| \`${name}\``)),
      name,
    ).toContain(String(defaults[name] ?? ""));
  }
});
