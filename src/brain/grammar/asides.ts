import { isAside, splitClauses } from "../../language/clauses.ts";
import type { Tag } from "../../language/sense.ts";
import { type Token, typedText } from "../../language/tokens.ts";

export interface Cut {
  tokens: Token[];
  setAside: string[];
}

type Tagger = (tokens: Token[]) => Tag[];

const POINTS_AT_A_DATE =
  /\b(then|(that|those|the same) (period|time|day|week|dates?|month|window|stretch)|the period)\b/;
const POINTS_AT_A_NAME = /\b(them|they|their|he|him|his|she|her|it|its|that (matter|case|client|file))\b/;

/**
 * The question without its clauses of purpose or circumstance. What it points back at in them ("there", "in that
 * period", "their") is put in the pointer's place. Undefined when there is no aside, or one may hold a condition.
 */
export function cutAsides(all: Token[], tag: Tagger): Cut | undefined {
  const clauses = splitClauses(all);
  const asides = clauses.filter(isAside);
  let tokens = clauses.filter((clause) => !asides.includes(clause)).flat();
  if (asides.length === 0 || tokens.length === 0) return undefined;

  const has = (tags: Tag[], passes: (tag: Tag) => boolean): Tag | undefined =>
    tags.filter(passes).sort((a, b) => b.to - b.from - (a.to - a.from))[0];
  const isName = ({ senses, cost }: Tag): boolean =>
    senses.some(
      (sense) =>
        sense.kind === "name" &&
        ["client", "matter"].includes(sense.entity) &&
        (sense.match === "unknown"
          ? cost < 1.6
          : sense.match !== "near" &&
            cost < 1.15 &&
            (sense.entity === "client" || sense.match !== "part" || /\svs?\.?\s/.test(sense.text))),
    );
  const isDate = ({ senses }: Tag): boolean => senses.some(({ kind }) => kind === "date");
  const isPlace = ({ senses }: Tag): boolean =>
    senses.some((sense) => sense.kind === "value" && (sense.field === "city" || sense.field === "court"));
  const own = tag(tokens);

  for (const aside of asides) {
    const tags = tag(aside);
    const borrow = (found: Tag | undefined, pointer: RegExp, isNeeded: boolean): boolean => {
      if (!found) return true;
      const words = tokens.map(({ plain }) => plain);
      const match = pointer.exec(words.join(" "));
      const lent = aside.slice(found.from, found.to).map((token, index) => (index ? token : { ...token, gap: " " }));
      if (match)
        tokens = tokens.toSpliced(
          words.join(" ").slice(0, match.index).split(" ").length - 1,
          match[0].split(" ").length,
          ...lent,
        );
      return Boolean(match) || !isNeeded;
    };
    const name = has(own, isName) ? undefined : has(tags, isName);
    const isAboutDays =
      tokens.some(({ plain }) => /^(hearings?|listed|due|court|board)$/.test(plain)) &&
      !tokens.some(({ plain }) => /^(next|last)$/.test(plain));
    if (!borrow(name, POINTS_AT_A_NAME, true))
      tokens = [
        ...tokens,
        ...aside.slice(name?.from, name?.to).map((token, index) => (index ? token : { ...token, gap: ", " })),
      ];
    const isSafe =
      borrow(has(tags, isPlace), /\bthere\b(?! (is|are))/, false) &&
      borrow(has(own, isDate) ? undefined : has(tags, isDate), POINTS_AT_A_DATE, isAboutDays);
    if (!isSafe) return undefined;
  }
  return { tokens, setAside: asides.map(typedText) };
}
