import { type Correction, IGNORE, ownFieldChosen } from "../../../contracts/imports.ts";
import type { Choices } from "./choices.ts";
import { type HeadingMatch, headingKey } from "./headings.ts";
import type { Shape, Vocabulary } from "./vocabulary.ts";

/** A correction beats every heading, and one from an earlier import gives way to them all. */
export const CORRECTED = -1;
export const REMEMBERED = 2000;

/** Says what the headings of one sheet would stand for in any table, under the corrections that are meant for it. */
export class Matcher {
  constructor(
    readonly vocabulary: Vocabulary,
    readonly corrections: Correction[],
    readonly choices: Choices,
  ) {}

  /** What a person has said that this column holds: an input, `IGNORE`, or a new field. */
  chosen(shape: Shape, heading: string): HeadingMatch | undefined {
    const key = headingKey(heading);
    const corrected = this.corrections
      .filter((correction) => correction.heading !== undefined && headingKey(correction.heading) === key)
      .map(({ to }) => meaningOf(shape, to))
      .findLast(Boolean);
    if (corrected) return { field: corrected, rank: CORRECTED };
    const remembered = Object.hasOwn(shape.inputs, heading) ? undefined : this.choices.get(shape.name, key);
    const field = remembered && meaningOf(shape, remembered);
    return field ? { field, rank: REMEMBERED } : undefined;
  }

  builtIn({ headings }: Shape, heading: string): HeadingMatch | undefined {
    return headings.builtIn.get(headingKey(heading));
  }

  /** No field of the firm's own takes a column that may restrict its records, unless the heading is its very name. */
  own({ table, headings }: Shape, heading: string): HeadingMatch | undefined {
    if (table.columns.some(({ name, isOwn }) => isOwn && name === heading)) return { field: heading, rank: 0 };
    return this.soundsRestricted(heading) ? undefined : headings.own.get(headingKey(heading));
  }

  /** The input that a heading stands for, going by the heading alone. */
  match(shape: Shape, heading: string): HeadingMatch | undefined {
    const match = this.chosen(shape, heading) ?? this.builtIn(shape, heading) ?? this.own(shape, heading);
    return match && Object.hasOwn(shape.inputs, match.field) ? match : undefined;
  }

  soundsRestricted(heading: string): boolean {
    return this.vocabulary.rules.words.restriction.test(headingKey(heading));
  }
}

/** A correction names a field by its own name, or by a usual heading. */
export function meaningOf({ name, table, inputs, headings }: Shape, to: string): string | undefined {
  if (to === IGNORE || Object.hasOwn(inputs, to)) return to;
  if (ownFieldChosen(to)) return table.hasOwnFields ? to : undefined;
  const key = headingKey(to.replace(`${name}.`, ""));
  return (headings.builtIn.get(key) ?? headings.own.get(key))?.field;
}
