import { isEnglish } from "../../language/english.ts";
import type { Lexicon, Sense } from "../../language/lexicon.ts";
import type { Anchor } from "../../language/tagging/anchor.ts";
import type { Tagged } from "../../language/tagging/tag.ts";
import { isCapitalised, lengthOf, type Span, type Token } from "../../language/tokens.ts";
import { isFunctionWord, singular } from "../../language/vocabulary.ts";
import { fieldOf, isOwn, recordNamed, type Schema } from "../../schema/schema.ts";
import { NAMED, OWN, recordKey, typeKey } from "./keys.ts";

// A first guess at how a clause divides. It only gives features, so a wrong guess rules nothing out.

export interface Unit extends Span {
  /** What kinds of thing it is, the most telling first: "<client>", "cue:count", "field:matters.court". */
  kinds: string[];
  /** Its words, or its kind where they are particular to one firm. */
  words: string[];
}

export interface Vocabulary {
  schema: Schema;
  lexicon: Lexicon;
}

export const FILLER = "filler";
export const EMAIL = "<email>";
const ENTITIES = ["user", "client", "matter", "invoice", "party"];

export const wordOf = ({ plain }: Token): string =>
  singular(plain).replace(/\d+/g, (digits) => (digits.length > 2 ? "000" : "0"));

export function kindOf(anchor: Anchor): string {
  if (anchor.kind === "name")
    return anchor.match === "unknown" && !/\d/.test(anchor.text)
      ? "<unknown name>"
      : `<${anchor.isUntaught ? NAMED : anchor.entity}>`;
  if (anchor.kind === "category") return `<${anchor.isUntaught ? OWN : anchor.field}>`;
  if (anchor.kind === "quantity") return `<${anchor.exact ? "" : "bounded "}${anchor.unit}>`;
  return anchor.kind === "duration" && !anchor.exact ? "<bounded duration>" : `<${anchor.kind}>`;
}

/** Whether its words are unlikely to be anything else. */
export function isSure(anchor: Anchor, tokens: Token[], { knows }: Lexicon): boolean {
  const typed = tokens.slice(anchor.from, anchor.to).filter(({ key }) => !isFunctionWord(key));
  const isRare = ({ key, isCorrected }: Token): boolean =>
    !knows(key) && !isEnglish(key) && !isCorrected && !/^\d+$/.test(key);
  const isNamelike = (token: Token): boolean =>
    isRare(token) || (isCapitalised(token) && token !== tokens[0] && !knows(token.key));
  if (anchor.kind === "category") return !anchor.isPartial || typed.length > 1 || !typed.some(({ key }) => knows(key));
  if (anchor.kind === "quantity")
    return !anchor.exact || anchor.unit !== "plain" || typed.some(({ plain }) => /\d/.test(plain));
  if (anchor.kind === "date") return !typed.every(({ plain }) => /^\d\d?$|^last$/.test(plain));
  if (anchor.kind !== "name") return true;
  if (anchor.entity === "task") return false;
  if (anchor.match === "unknown") return typed.length > 1 || typed.some(isRare);
  if (anchor.match === "number" || anchor.match === "whole")
    return typed.length > 1 || !typed.some(({ key }) => knows(key));
  if (anchor.match === "near") return typed.every(isRare);
  const isPerson = anchor.entity === "client" || anchor.entity === "user" || anchor.isUntaught;
  if (isPerson) return typed.some(({ key }) => !knows(key));
  return typed.some(isNamelike) || (typed.length > 1 && !typed.every(({ key }) => knows(key)));
}

export function senseKey(sense: Sense, schema: Schema): string {
  if (sense.kind === "filler") return FILLER;
  if (sense.kind === "cue") return `cue:${sense.cue}`;
  const record = recordNamed(schema, sense.record);
  if (sense.kind === "record") return `${sense.by === "name" ? "record" : sense.by}:${recordKey(record)}`;
  if (sense.kind === "measure") return `sum:${record.taught ? `${sense.record}.${sense.measure}` : OWN}`;
  const field = fieldOf(record, sense.field);
  if (sense.kind === "option")
    return `option:${field.untaught ? OWN : `${sense.record}.${sense.field}=${sense.option}`}`;
  const name = field.untaught
    ? `${OWN}.${record.taught ? sense.record : "sheet"}.${typeKey(schema, field)}`
    : `${sense.record}.${sense.field}`;
  return `${sense.by === "name" ? "field" : sense.by}:${name}`;
}

const isOfOwn = (sense: Sense): boolean =>
  "record" in sense && isOwn(sense.kind === "field" ? sense.field : sense.record);
/** Lessons may have the same word for something else. */
const isUntaught = (sense: Sense, schema: Schema): boolean =>
  "record" in sense && !isOfOwn(sense) && !recordNamed(schema, sense.record).taught;
const rankOf = (anchor: Anchor): number =>
  anchor.kind === "name"
    ? 1 + ENTITIES.indexOf(anchor.entity) + (anchor.match === "whole" || anchor.match === "number" ? -10 : 0)
    : 0;

export function unitsOf({ tokens, anchors, phrases }: Tagged, { schema, lexicon }: Vocabulary): Unit[] {
  const sure = anchors.filter((anchor) => isSure(anchor, tokens, lexicon)).sort((a, b) => rankOf(a) - rankOf(b));
  const units: Unit[] = [];
  for (let from = 0; from < tokens.length; from = units.at(-1)?.to ?? tokens.length) {
    const startsHere = <Some extends Span>(spans: Some[]): Some[] => spans.filter((span) => span.from === from);
    const to = from + Math.max(1, ...startsHere<Span>([...sure, ...phrases]).map(lengthOf));
    const fills = (span: Span): boolean => span.to === to;
    const [held, typed] = [startsHere(sure).filter(fills), tokens.slice(from, to)];
    const senses = startsHere(phrases)
      .filter(fills)
      .flatMap((phrase) => phrase.senses);
    const doubtful = startsHere(anchors).filter((anchor) => fills(anchor) && !sure.includes(anchor));
    const meant = senses
      .map((sense) => senseKey(sense, schema))
      .sort((a, b) => Number(a === FILLER) - Number(b === FILLER));
    const isEmail = [tokens[from], tokens[to]].some((token) => token?.gap === "@");
    const known = [...(isEmail ? [EMAIL] : []), ...held.map(kindOf), ...meant];
    const kinds = [
      ...new Set([
        ...(known.length ? known : [strangerKind(typed)]),
        ...doubtful.map((anchor) => `?${kindOf(anchor)}`),
      ]),
    ];
    const isParticular =
      held.some(({ kind }) => kind === "name" || kind === "category") ||
      (senses.length > 0 && senses.every((sense) => isUntaught(sense, schema))) ||
      (senses.length > 0 && senses.every(isOfOwn) && (typed.length > 1 || !typed.some(({ key }) => isEnglish(key))));
    units.push({ from, to, kinds, words: isParticular ? kinds.slice(0, 1) : typed.map(wordOf) });
  }
  return units;
}

/** Whether a unit of this kind is a mere word, which is no name, value or phrase that Atlas knows. */
export const isOrdinary = (kind: string): boolean => /^<(word|stranger)/i.test(kind);

function strangerKind([token]: Token[]): string {
  if (!token || /\d/.test(token.key)) return "<code>";
  if (!isEnglish(token.key)) return isCapitalised(token) ? "<Stranger>" : "<stranger>";
  return isCapitalised(token) ? "<Word>" : `<word${/(ed|ing|ly|s)$/.exec(token.key)?.[0] ?? ""}>`;
}
