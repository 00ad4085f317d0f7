import type { Accounting } from "../../contracts/context.ts";
import { isAside, placeOf, splitClauses } from "../../language/clauses.ts";
import { isIdle, isUnrecorded } from "../../language/lexicon.ts";
import type { Sense, Tag } from "../../language/sense.ts";
import { type Token, typedText } from "../../language/tokens.ts";

export interface Cut {
  tokens: Token[];
  accounting: Accounting;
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
  const asides = clauses.filter((clause, index) => isAside(clause, placeOf(clauses, index)));
  const tokens = without(clauses, asides, tag);
  return tokens && { tokens, accounting: { set_aside: asides.map(typedText) } };
}

/** The question without a clause that only says what the asker believes: "…, I think there is one on Monday". */
export function cutClaims(all: Token[], tag: Tagger): Cut | undefined {
  const clauses = splitClauses(all);
  const cueIn = (clause: Token[] = []): Tag | undefined =>
    tag(clause).findLast(
      ({ senses }) =>
        senses.some((sense) => sense.kind === "cue" && sense.cue === "claim") &&
        !senses.some(({ kind }) => kind === "filler"),
    );
  const isOnlyACue = (clause?: Token[]): boolean =>
    clause !== undefined && clause.length <= 5 && cueIn(clause)?.to === clause.length;
  const claims = clauses.filter(
    (clause, index) =>
      (cueIn(clause) || isOnlyACue(clauses[index + 1])) &&
      !clause.some(({ key, plain }) => isUnrecorded(key) || /^(how|what|which|who|when|list)$/.test(plain)),
  );
  const tokens = without(clauses, claims, tag, false);
  // "How many is it?" needs the claim's own words.
  const leansOnIt = tokens?.some(({ plain }) => /^(those|these|them|that|such)$/.test(plain));
  return tokens && !leansOnIt ? { tokens, accounting: { claimed: claims.map(typedText) } } : undefined;
}

function without(clauses: Token[][], asides: Token[][], tag: Tagger, mayHoldTheDate = true): Token[] | undefined {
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
          ? cost < 1.6 || /^\p{Lu}\p{Ll}+( \p{Lu}\S+)+$/u.test(sense.text)
          : sense.match !== "near" &&
            cost < 1.15 &&
            (sense.entity === "client" || sense.match !== "part" || /\svs?\.?\s/.test(sense.text))),
    );
  const isDate = ({ senses }: Tag): boolean => senses.some(({ kind }) => kind === "date");
  const isPlace = ({ senses }: Tag): boolean =>
    senses.some((sense) => sense.kind === "value" && (sense.field === "city" || sense.field === "court"));
  const own = tag(tokens);

  const isSaid = (tags: Tag[], passes: (sense: Sense) => boolean): boolean =>
    tags.some(({ senses }) => senses.some(passes) && !senses.some(isIdle));
  if (!isSaid(own, () => true)) return undefined;
  const hasTopic =
    isSaid(
      own,
      (sense) =>
        ["record", "measure", "field", "verb"].includes(sense.kind) ||
        (sense.kind === "cue" &&
          ["catchUp", "agenda", "contact", "number", "orientPage", "orientAtlas", "go", "next"].includes(sense.cue)),
    ) || own.some(({ senses }) => senses.length === 0);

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
    // "Our tax practice is under review. How many are open?" leans on the aside for its topic, or for a condition.
    const isArea = (sense: Sense): boolean =>
      sense.kind === "value" && sense.field === "practice_area" && !sense.partial;
    if (!hasTopic && isSaid(tags, ({ kind }) => kind === "value" || kind === "record")) return undefined;
    if (isSaid(tags, isArea) && !isSaid(own, isArea) && !has(tags, isName) && !has(own, isName)) return undefined;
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
      borrow(has(own, isDate) ? undefined : has(tags, isDate), POINTS_AT_A_DATE, isAboutDays && mayHoldTheDate);
    if (!isSafe) return undefined;
  }
  return tokens;
}
