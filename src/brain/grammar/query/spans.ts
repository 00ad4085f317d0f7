import type { Sense } from "../../../language/sense.ts";
import type { Item, Reading } from "../reading.ts";

// Questions that every pass asks of a span, or of the whole message. None of them changes anything.

type Kind = Sense["kind"];

export const canBe = (item: Item | undefined, ...kinds: Kind[]): boolean =>
  Boolean(item?.senses.some(({ kind }) => kinds.includes(kind)));

const pointsAt =
  (kind: "field" | "verb" | "value") =>
  (item: Item | undefined, ...fields: string[]): boolean =>
    Boolean(item?.all(kind).some(({ field }) => fields.includes(field)));

/** "Phone number" names a field, "opened" is a verb of one, and "closed" is a value of one. */
export const namesField = pointsAt("field");
export const isVerbOf = pointsAt("verb");
export const isValueOf = pointsAt("value");

/** "Unpaid" describes invoices. */
export const describes = (item: Item, record: string): boolean =>
  item.all("value").some((value) => value.record === record);

/** The record types that it has a sense for. */
export const recordsOf = (item: Item): string[] =>
  item.senses.flatMap((sense) => ("record" in sense ? [sense.record] : []));

/** The "3" of "last 3 hearings": no amount, and no "more than". */
export function bareNumber(item?: Item): string | undefined {
  const quantity = item?.as("quantity");
  return quantity?.unit === "plain" ? quantity.exact : undefined;
}

export const isMoney = (item: Item): boolean => item.as("quantity")?.unit === "money";

export const isCollected = (item: Item): boolean => item.as("measure")?.measure === "collected";

/** The data does not say who is a partner. */
export const isSeniority = (item: Item): boolean => /^(partner|associate)/.test(item.words);

export const comesRightAfter = (item: Item, ...words: string[]): boolean => words.includes(item.before.at(-1) ?? "");

/** The punctuation and space in front of it. */
export const gapBefore = (item: Item): string => item.tokens[0]?.gap ?? "";

export const attachedNext = (item: Item): Item | undefined => (item.next?.isAttached ? item.next : undefined);

export function dropSenses(item: Item, kind: Kind): void {
  item.senses = item.senses.filter((sense) => sense.kind !== kind);
}

export const startsWith = ({ tokens }: Reading, ...words: string[]): boolean => words.includes(tokens[0]?.plain ?? "");

/** The "who" of "who leads it" comes before every span that counts. */
export const isInFront = ({ items }: Reading, word?: Item): boolean =>
  word !== undefined && word.index < (items[0]?.index ?? 0);

/** Whether a noun names this record type. */
export const namesRecord = ({ items }: Reading, record: string): boolean => items.some(({ noun }) => noun === record);

export const hasNoun = ({ items }: Reading): boolean => items.some(({ noun }) => noun);

export const hasNounBefore = ({ items }: Reading, item: Item): boolean =>
  items.some(({ noun, index }) => noun && index < item.index);

/** Whether some span, used or not, has a sense of one of these kinds. */
export const hasAny = ({ items }: Reading, ...kinds: Kind[]): boolean => items.some((item) => canBe(item, ...kinds));

export const hasOpen = ({ open }: Reading, ...kinds: Kind[]): boolean => open.some((item) => canBe(item, ...kinds));

/** The open spans that have a sense of this kind, each with that sense. */
export function openSenses<K extends Kind>({ open }: Reading, kind: K): [Item, Extract<Sense, { kind: K }>][] {
  return open.flatMap((item) => {
    const sense = item.as(kind);
    return sense ? [[item, sense]] : [];
  });
}

export const speaksOfThePast = (reading: Reading): boolean => Boolean(reading.said("pastTense", "earlier", "ever"));
