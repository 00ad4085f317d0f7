import { quote } from "../../answers/format.ts";
import type { OwnField, OwnType } from "../../contracts/own.ts";

// For the audit log. Every admin reads these, so they hold no value and no count.

type Settings = Partial<OwnField & OwnType>;

const typeOf = ({ type = "text" }: Settings): string => type.replace("_", "/");
const guardOf = ({ guarded }: Settings): string => (guarded ? "needs billing:read" : "open to all who see the record");

export const wordField = (field: OwnField): string => `${typeOf(field)}, ${guardOf(field)}`;

const WORDINGS: ((settings: Settings) => string)[] = [
  ({ label = "" }) => `renamed ${quote(label)}`,
  ({ singular = "" }) => `one is called ${quote(singular)}`,
  (settings) => `now of type ${typeOf(settings)}`,
  guardOf,
  ({ words = [] }) => `other words: ${words.map(quote).join(", ") || "none"}`,
  ({ hidden }) => (hidden ? "hidden" : "shown again"),
];

/** Empty when nothing has changed. */
export const wordChange = (was: Settings, now: Settings): string =>
  WORDINGS.flatMap((word) => (word(was) === word(now) ? [] : word(now))).join("; ");
