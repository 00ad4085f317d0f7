import { RoleName } from "../../../contracts/admin.ts";
import type { Reader } from "./reader.ts";

const keyOf = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+|(?<=[a-z])[._-]+/g, "");

/** Reads one of a few values, each known by its own name and by a comma-separated list of others. */
export function oneOf(wordsFor: Record<string, string>, otherwise?: Reader): Reader {
  const values = new Map(
    Object.entries(wordsFor).flatMap(([value, words]) =>
      [value, ...words.split(",")].map((word) => [keyOf(word), value] as const),
    ),
  );
  const names = Object.keys(wordsFor).map((value) => ({ true: "Yes", false: "No" })[value] ?? value);
  const why = `is not one of: ${names.join(", ")}`;
  return (text, rules) => {
    if (otherwise && rules.origin === "export") return otherwise(text, rules);
    return values.get(text) ?? values.get(keyOf(text)) ?? (otherwise ? otherwise(text, rules) : { why });
  };
}

const YES = "yes, y, t, 1, 1.0, ✓, ✔, ✔️, √, ☑, ☑️, ☒, ✅";
const NO = "no, n, f, 0, 0.0, ☐, ✗, ✘, ❌";

/** Reads Yes and No, and these other words for each. */
export const flag = (yes = "yes", no = "no"): Reader => oneOf({ true: `${YES}, ${yes}`, false: `${NO}, ${no}` });

export const yesOrNo: Reader = flag();

export const active: Reader = flag("active, enabled", "inactive, disabled, left, resigned, retired");

const builtInRole: Reader = oneOf({
  admin: "administrator",
  partner: "senior partner, managing partner, equity partner, salaried partner, founding partner",
  associate: "senior associate, junior associate, principal associate, junior, advocate, lawyer, attorney, counsel",
  clerk: "court clerk, office clerk, senior clerk, munshi",
  accounts: "accountant, finance, billing",
  viewer: "read only, intern, paralegal",
  guest: "external",
});

/** A role of the firm's own comes before a word that only suggests a built-in one, as "paralegal" does. */
export const roleAmong =
  (defined: string[]): Reader =>
  (text, rules) => {
    const name = RoleName.safeParse(text).data;
    if (name && defined.includes(name)) return name;
    const read = builtInRole(text, rules);
    return read && typeof read === "object" ? { why: [read.why, ...defined].join(", ") } : read;
  };
