import type { Cue } from "../../language/english/cues.ts";
import { soundOf } from "../../language/hindi/script.ts";
import type { Sense } from "../../language/lexicon.ts";
import type { Anchor } from "../../language/tagging/anchor.ts";
import type { Phrase } from "../../language/tagging/phrases.ts";
import type { Tagged } from "../../language/tagging/tag.ts";
import { covers, followsABreak, isWithin, lengthOf, overlaps, type Span, type Token } from "../../language/tokens.ts";
import { singular } from "../../language/vocabulary.ts";
import { recordNamed } from "../../schema/schema.ts";
import type { Evidence } from "./choice.ts";
import { type Denial, denialsIn } from "./denials.ts";
import { remarksIn } from "./remarks.ts";
import { FILLER, isOrdinary, type Unit, unitsOf, type Vocabulary, wordOf } from "./units.ts";

const WINDOW = 3;
const ABBREVIATED = /^(.|mrs?|ms|dr|no|sr|adv|rs|pvt|ltd|co|smt|sh|excl|incl)$/;

/** A question that is nothing without the sentence before it. */
const LEANS_ON_THE_LAST = /^(which|what|who)( one)? (is|was) (it|that)$/i;

const pairs = (items: string[], name: string): string[] =>
  items.slice(1).map((item, at) => `${name} ${items[at]} ${item}`);
const isTelling = ({ kinds }: Unit): boolean => kinds[0] !== FILLER;

/** The part of a message that makes one request, with the features that its words give. */
export class Clause implements Tagged {
  readonly tokens: Token[];
  readonly anchors: Anchor[];
  readonly phrases: Phrase[];
  readonly units: Unit[];
  /** What is said anywhere in it. */
  readonly words: Evidence;
  /** The sentences that only state something, where another asks. */
  readonly asides: Span[];
  /** The phrases after or before a comma in which someone speaks of themselves: "…, I am planning my leave". */
  private readonly remarks: Span[];
  /** What follows the colon of "note on Acme: …". It is a text to keep, whatever it seems to ask for. */
  readonly dictation?: Span;
  readonly denials: Denial[];
  private readonly remembered = new Map<unknown, unknown>();

  constructor(
    readonly message: string,
    tagged: Tagged,
    readonly span: Span,
    readonly vocabulary: Vocabulary,
  ) {
    const inside = <Some extends Span>(spans: Some[]): Some[] =>
      spans
        .filter((one) => isWithin(one, span))
        .map((one) => ({ ...one, from: one.from - span.from, to: one.to - span.from }));
    this.tokens = tagged.tokens.slice(span.from, span.to);
    this.anchors = inside(tagged.anchors);
    this.phrases = inside(tagged.phrases);
    this.units = unitsOf(this, vocabulary);
    this.denials = denialsIn(this);
    this.dictation = this.findDictation();
    this.asides = this.findAsides(tagged.tokens[span.to]);
    this.remarks = remarksIn(this);
    this.words = [...new Set(this.allWords(tagged.tokens[span.to]))];
  }

  /** Works something out once, however many readings ask for it. */
  once<Value>(key: unknown, make: () => Value): Value {
    let value = this.remembered.get(key);
    if (value === undefined) {
      value = make();
      this.remembered.set(key, value);
    }
    return value as Value;
  }

  forget(): void {
    this.remembered.clear();
  }

  /** As typed. A bracket that the words open is closed. */
  textOf({ from, to }: Span): string {
    const [start, end] = [this.tokens[from]?.start ?? 0, this.tokens[to - 1]?.end ?? 0];
    const text = this.message.slice(start, end);
    return /\([^)]*$/.test(text) && this.message[end] === ")" ? `${text})` : text;
  }

  unitAt(index: number): Unit | undefined {
    return this.units.find((unit) => covers(unit, index));
  }

  /** A token's word or, inside a name, the name's kind. */
  wordAt(index: number): string {
    const [unit, token] = [this.unitAt(index), this.tokens[index]];
    if (!unit || !token) return index < 0 ? "^" : "$";
    return unit.words[index - unit.from] ?? unit.words[0] ?? wordOf(token);
  }

  /** All that the very words of a span can mean. */
  sensesOf(span: Span): Sense[] {
    return this.once(span, () =>
      this.phrases.flatMap(({ from, to, senses }) => (from === span.from && to === span.to ? senses : [])),
    );
  }

  phrasesMeaning(fits: (sense: Sense) => boolean): Phrase[] {
    return this.phrases.filter(({ senses }) => senses.some(fits));
  }

  /** Whether any word that is no aside has this cue. */
  says(cue: Cue): boolean {
    return this.words.includes(`k cue:${cue}`);
  }

  denialOf(span: Span): Denial | undefined {
    return this.denials.find(({ scope }) => scope.some((unit) => overlaps(unit, span)));
  }

  /** What stands on either side of a span. */
  around({ from, to }: Span): string[] {
    const left = this.units.filter((unit) => unit.to <= from).reverse();
    const right = this.units.filter((unit) => unit.from >= to);
    const [l1, l2, r1, r2] = [from - 1, from - 2, to, to + 1].map((index) => this.wordAt(index));
    const breakAt = (index: number): boolean => this.tokens[index] !== undefined && followsABreak(this.tokens[index]);
    const denial = this.denialOf({ from, to });
    return [
      "any",
      ...(denial ? ["denied", `denied by ${denial.kind} ${denial.scope.at(-1)?.to === to}`] : []),
      ...(!denial && this.denials.length > 0 ? ["another is denied"] : []),
      `l1 ${l1}`,
      `l2 ${l2} ${l1}`,
      `r1 ${r1}`,
      `r2 ${r1} ${r2}`,
      `lr ${l1} ${r1}`,
      ...(this.isAside({ from, to }) ? ["in an aside"] : []),
      ...(this.isRemark({ from, to }) ? ["in a remark"] : []),
      ...(breakAt(from) ? ["l break"] : []),
      ...(breakAt(to) ? ["r break"] : []),
      ...side("l", left),
      ...side("r", right),
    ];
  }

  isAside(span: Span): boolean {
    return this.asides.some((aside) => isWithin(span, aside));
  }

  isRemark(span: Span): boolean {
    return this.remarks.some((remark) => isWithin(span, remark));
  }

  /** "Mr. Rao" and "v. Acme" end no sentence. */
  startsASentence(at: number): boolean {
    const { gap = "" } = this.tokens[at] ?? {};
    return at === 0 || /[?!]/.test(gap) || (gap.includes(". ") && !ABBREVIATED.test(this.tokens[at - 1]?.key ?? ""));
  }

  private findAsides(next?: Token): Span[] {
    const { tokens, message } = this;
    const starts = tokens.flatMap((_, at) => (this.startsASentence(at) ? at : []));
    const sentences = starts.map((from, at) => ({ from, to: starts[at + 1] ?? tokens.length }));
    const asks = ({ to }: Span): boolean =>
      message.slice(tokens[to - 1]?.end, (tokens[to] ?? next)?.start).includes("?");
    const isQuestion = (sentence: Span): boolean =>
      asks(sentence) && lengthOf(sentence) > 2 && !LEANS_ON_THE_LAST.test(this.textOf(sentence));
    return !this.dictation && sentences.some(isQuestion) ? sentences.filter((sentence) => !asks(sentence)) : [];
  }

  private findDictation(): Span | undefined {
    const { tokens, anchors, phrases, vocabulary } = this;
    const from = tokens.findIndex(({ gap }) => /:\s/.test(gap));
    const isProse = (sense: Sense): boolean => {
      if (sense.kind !== "record" || sense.by !== "name") return false;
      const { fields, searchField = "" } = recordNamed(vocabulary.schema, sense.record);
      return "long" in (fields[searchField] ?? {});
    };
    const isOne = ({ to }: Span): boolean => singular(tokens[to - 1]?.plain ?? "") === tokens[to - 1]?.plain;
    const isAnnounced = phrases.some((one) => one.to <= from && one.senses.some(isProse) && isOne(one));
    const isPlaced = anchors.some((one) => one.kind === "name" && one.match === "number" && one.to <= from);
    return isAnnounced && isPlaced ? { from, to: tokens.length } : undefined;
  }

  private allWords(next?: Token): string[] {
    const said = this.units.filter((unit) => !this.dictation || !isWithin(unit, this.dictation));
    const units = said.filter((unit) => !this.isAside(unit));
    const aside = said.filter((unit) => this.isAside(unit));
    const words = units.flatMap((unit) => unit.words);
    const kinds = units.filter(isTelling).map((unit) => unit.kinds[0] ?? "");
    const end = this.message.slice(this.tokens.at(-1)?.end, next?.start);
    const plurals = units.flatMap(({ kinds: [kind = ""], to }) => {
      const { plain = "" } = this.tokens[to - 1] ?? {};
      return /^(record|field|part|cue:person|cue:debtor)/.test(kind)
        ? `${singular(plain) === plain ? "one" : "many"} ${kind}`
        : [];
    });
    const repeated = kinds.filter((kind, at) => kind.startsWith("<") && kinds.indexOf(kind) < at);
    return [
      "any",
      ...words.map((word) => `w ${word}`),
      ...words.flatMap((word) => (/^[a-z]{4,}$/.test(word) ? `sound ${soundOf(word).slice(0, 4)}` : [])),
      ...pairs(["^", ...words, "$"], "ww"),
      ...units.flatMap((unit) => unit.kinds.map((kind) => `k ${kind}`)),
      ...aside.flatMap((unit) => [...unit.words, ...unit.kinds].map((word) => `aside ${word}`)),
      ...pairs(["^", ...kinds, "$"], "kk"),
      ...this.anchors.flatMap((anchor) =>
        anchor.kind === "name" && anchor.isUnique && anchor.entity === "matter" ? "one matter" : [],
      ),
      ...plurals,
      ...this.denials.flatMap(({ kind, scope }) => [
        `denial ${kind}`,
        ...scope.filter(isTelling).flatMap((unit) => [`denies ${unit.kinds[0]}`, `denies ${unit.words.at(-1)}`]),
      ]),
      ...kinds
        .slice(2)
        .flatMap((kind, at) => (kind.startsWith("<") && kind === kinds[at] ? `pair ${kinds[at + 1]}` : [])),
      `loose words ${Math.min(kinds.filter((kind) => isOrdinary(kind)).length, 4)}`,
      ...repeated.map((kind) => `twice ${kind}`),
      `opens ${words.slice(0, 2).join(" ")}`,
      `length ${Math.min(Math.ceil(Math.log2(kinds.length + 1)), 4)}`,
      `ends ${end.includes("?") ? "?" : end.includes(".") ? "." : ""}`,
      ...(this.tokens.some(({ gap }) => gap.includes(":") && /\s/.test(gap)) ? ["colon"] : []),
      ...(this.dictation ? ["dictation"] : []),
    ];
  }
}

/** The units on one side, from the nearest out. */
function side(name: string, units: Unit[]): string[] {
  const telling = units.filter(isTelling);
  const [first, second] = telling;
  const record = telling.flatMap(({ kinds }) => kinds).find((kind) => kind.startsWith("record:"));
  return [
    ...units.slice(0, WINDOW).flatMap(({ words }) => words.map((word) => `${name}w ${word}`)),
    ...(first?.kinds ?? ["none"]).map((kind) => `${name}k1${first === units[0] ? "" : "~"} ${kind}`),
    ...(second?.kinds ?? []).map((kind) => `${name}k2 ${kind}`),
    ...telling
      .slice(0, WINDOW + 1)
      .flatMap(({ kinds }) => kinds.filter((kind) => kind.startsWith("cue:")).map((kind) => `${name}c ${kind}`)),
    `${name}record ${record}`,
  ];
}
