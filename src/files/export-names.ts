import { OWN_PREFIX } from "../contracts/own.ts";
import { isOwn } from "../schema/schema.ts";
import { Choices } from "./import/match/choices.ts";
import { Matcher } from "./import/match/matcher.ts";
import { shapeNamed } from "./import/match/names.ts";
import type { Shape, Vocabulary } from "./import/match/vocabulary.ts";

// What is the firm's own is exported under the firm's words for it, unless an import would take those for something else.

export function fileNameOf(vocabulary: Vocabulary, shape: Shape): string {
  const plain = isOwn(shape.name) ? shape.name.slice(OWN_PREFIX.length) : shape.name;
  return shapeNamed(vocabulary, plain) === shape ? plain : shape.name;
}

export function headingsFor(vocabulary: Vocabulary, shape: Shape): string[] {
  const matcher = new Matcher(vocabulary, [], new Choices());
  // Semicolons and bars among the headings could be taken for the file's separator.
  const isPlain = (label: string): boolean => !/[;|]|\s\s/.test(label);
  return shape.table.columns.map(({ name, field: { label } }) =>
    isOwn(name) && isPlain(label) && matcher.match(shape, label)?.field === name ? label : name,
  );
}
