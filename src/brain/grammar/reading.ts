import type { Context } from "../../contracts/context.ts";
import type { Refusal } from "../../contracts/turn.ts";
import { isIdle, singular } from "../../language/lexicon.ts";
import type { Sense, SenseOf, Tag } from "../../language/sense.ts";
import { followsABreak, hasWord, plainText, plainWords, type Token, typedText } from "../../language/tokens.ts";
import type { Cue } from "../../language/vocabulary/cues.ts";

/** Thrown when a tiling makes no sense. It is no Error, since most tilings end so and a stack trace is slow. */
export class Unreadable {
  constructor(readonly refusal: Refusal) {}
}

/** One span of a tiling that a reading must account for, with the small words around it. */
export class Item {
  used = false;
  /** The filler between the last item and this one, and between this one and the next. */
  before: string[] = [];
  after: string[] = [];
  prev?: Item;
  next?: Item;
  /** A "not" that comes after it, before its verb: "that Sana does not lead". */
  negation?: Item;

  constructor(
    public senses: Sense[],
    readonly tokens: Token[],
    readonly index: number,
  ) {}

  all<Kind extends Sense["kind"]>(kind: Kind): SenseOf<Kind>[] {
    return this.senses.filter((sense): sense is SenseOf<Kind> => sense.kind === kind);
  }

  as<Kind extends Sense["kind"]>(kind: Kind): SenseOf<Kind> | undefined {
    return this.all(kind)[0];
  }

  is(...cues: Cue[]): boolean {
    return this.all("cue").some(({ cue }) => cues.includes(cue));
  }

  /** Whether it may be the name of one of these kinds of record. */
  mayName(...entities: string[]): boolean {
    return this.all("name").some(({ entity }) => entities.includes(entity));
  }

  /** The record type that it names. */
  get noun(): string | undefined {
    return this.all("record").find(({ implied }) => !implied)?.record;
  }

  get text(): string {
    return typedText(this.tokens);
  }

  get words(): string {
    return plainText(this.tokens);
  }

  get isPlural(): boolean {
    const last = this.tokens.at(-1)?.key ?? "";
    return singular(last) !== last || /(matters|hearings|people)$/.test(this.words);
  }

  /** Nothing stands between it and the last item, not even a comma. */
  get isAttached(): boolean {
    return this.before.length === 0 && !this.startsAClause;
  }

  get attachedPrev(): Item | undefined {
    return this.isAttached ? this.prev : undefined;
  }

  get attachedNext(): Item | undefined {
    return this.next?.isAttached ? this.next : undefined;
  }

  get startsAClause(): boolean {
    return this.tokens[0] !== undefined && followsABreak(this.tokens[0]) && this.tokens[0] !== this.prev?.tokens[0];
  }

  follows(...words: string[]): boolean {
    return this.before.some((word) => words.includes(word));
  }

  /** No other filler stands between it and the last item. */
  followsOnly(...words: string[]): boolean {
    return this.before.every((word) => words.includes(word));
  }

  precedes(...words: string[]): boolean {
    return words.includes(this.after[0] ?? "");
  }
}

/** One attempt to read one tiling. Every item must end up used. */
export class Reading {
  readonly items: Item[] = [];
  /** Spans that may be idle talk, and can still be listened for. */
  readonly loose: Item[] = [];
  /** What the asker takes the answer to be. */
  readonly claimed: string[] = [];
  /** How many ways there were at each fork so far. */
  readonly forks: number[] = [];

  constructor(
    tags: Tag[],
    readonly tokens: Token[],
    readonly context: Context,
    private readonly turns: number[] = [],
  ) {
    let filler: string[] = [];
    tags.forEach(({ from, to, senses }, index) => {
      const item = new Item(senses, tokens.slice(from, to), index);
      if (senses.every(isIdle) || item.as("filler")) {
        this.loose.push(item);
        filler.push(...plainWords(item.tokens));
        return;
      }
      const prev = this.items.at(-1);
      if (prev) prev.next = item;
      item.prev = prev;
      item.before = filler;
      filler = item.after;
      this.items.push(item);
    });
  }

  get open(): Item[] {
    return this.items.filter(({ used }) => !used);
  }

  /** The first span with one of these cues, used or not. */
  said(...cues: Cue[]): Item | undefined {
    return [...this.items, ...this.loose].filter((item) => item.is(...cues)).sort((a, b) => a.index - b.index)[0];
  }

  hasWord(...words: string[]): boolean {
    return hasWord(this.tokens, words);
  }

  /** Uses up every open item with one of these cues, and says whether there was one. */
  take(...cues: Cue[]): boolean {
    const found = this.open.filter((item) => item.is(...cues));
    this.use(...found);
    return found.length > 0;
  }

  use(...items: (Item | undefined)[]): void {
    for (const item of items) if (item) item.used = true;
  }

  /** Puts in, after an item, the noun that it leaves unsaid. */
  addNoun(item: Item, record: string): void {
    const noun = new Item([{ kind: "record", record }], item.tokens, item.index + 0.5);
    Object.assign(noun, { prev: item, next: item.next, after: item.after });
    if (item.next) item.next.prev = noun;
    Object.assign(item, { next: noun, after: [] });
    this.items.splice(this.items.indexOf(item) + 1, 0, noun);
  }

  /** Takes a used item out of the chain, so that its neighbours meet. */
  remove(item: Item): void {
    item.used = true;
    const { prev, next } = item;
    if (next) Object.assign(next, { prev, before: [...item.before, ...next.before] });
    if (prev) Object.assign(prev, { next, after: [...prev.after, ...item.after] });
  }

  /** The words allow each of these. The reading is run once for each, and the asker chooses among the results. */
  fork<Way>(ways: Way[]): Way {
    const way = ways.length > 1 ? ways[this.turns[this.forks.push(ways.length) - 1] ?? 0] : ways[0];
    return way ?? this.fail();
  }

  fail(item?: Item, reason: Refusal["reason"] = "not_understood"): never {
    throw new Unreadable({ reason, words: item ? [item.text] : [] });
  }

  finish(): void {
    const [left] = this.open;
    if (left) this.fail(left);
  }
}
