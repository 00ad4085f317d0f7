import type { SenseOf } from "../../../language/sense.ts";
import { isCapitalised, isPossessive, type Token } from "../../../language/tokens.ts";
import { fieldOf } from "../../../schema/schema.ts";
import type { Item } from "../reading.ts";
import { recordNamed } from "../schema.ts";

// What a name's spelling and neighbours say about it.

export type Name = SenseOf<"name">;

/** Hindi puts these after a name: "Acme ke matters". */
export const POSTPOSITIONS = ["ke", "ka", "ki", "ko", "ne", "se"];

export const isInAnotherScript = ({ text }: Token): boolean => !/[a-z]/i.test(text);

/** "Acme's bills", "Acme ke bills". */
export const isOwner = (item: Item): boolean => item.tokens.some(isPossessive) || item.precedes(...POSTPOSITIONS);

/** It has a capital that the start of the message does not explain, or no Latin letters. */
export const isSetApart = (item: Item): boolean =>
  item.tokens.some((token) => (isCapitalised(token) && token.start > 0) || isInAnotherScript(token));

/** "Acme v Zenith". */
export const isACaseTitle = (item: Item): boolean => item.words.includes(" v ");

/** "Assigned", "led", "lead lawyer". */
export const pointsAtAPerson = (item?: Item): boolean =>
  Boolean(
    item?.senses.some((sense) => {
      if (sense.kind !== "verb" && sense.kind !== "field") return false;
      const field = fieldOf(recordNamed(sense.record), sense.field);
      return field.type === "ref" && field.entity === "user";
    }),
  );

/** "Against", "opposite party". */
export const saysAgainst = (item?: Item): boolean =>
  Boolean(item?.senses.some((sense) => "field" in sense && sense.field === "opposing_party"));

/** "Khilaf" and "viruddh" come after the name that they oppose. */
export const isHindiAgainst = (item?: Item): boolean => /khila|vir/.test(item?.words ?? "");

/** "Acme owes". */
export const isFollowedByOwes = (item: Item): boolean => /^owe/.test(item.next?.words ?? "");
