import type { Request } from "../../answers/catalog/request.ts";
import type { Choice } from "../../contracts/read.ts";
import type { Choose, Evidence, Option, Term } from "./choice.ts";
import type { Clause } from "./clause.ts";
import { nameKey, OWN } from "./keys.ts";
import { isSamePart, type Part, type Reading } from "./reading.ts";
import type { Slot } from "./slots.ts";

/** What there is beside the words. */
export interface Situation {
  today: string;
  /** The page's record, then those that it belongs to. */
  page: Choice[];
  /** The list on screen. */
  list?: Reading;
  /** The last turn, or the clause before. */
  earlier?: Reading;
  isSecondClause?: boolean;
}

/** A reading as it is being made. */
export class Draft {
  readonly parts: Part[] = [];
  slots: Slot[] = [];
  /** What it goes on from, if it does. */
  earlier?: Reading;
  /** The choices made so far that all later ones rest on, as features. */
  frame: Evidence = [];

  constructor(
    readonly clause: Clause,
    readonly situation: Situation,
    readonly request: Request,
    private readonly choose: Choose,
  ) {}

  pick<Result>(options: Option<Result>[]): Result {
    return options.length === 1 && options[0] ? options[0].result : this.choose(options, this.parts);
  }

  add(...parts: (Part | undefined)[]): void {
    for (const part of parts) if (part && !this.parts.some((known) => isSamePart(known, part))) this.parts.push(part);
  }

  isFilled({ role, record, field }: Slot): boolean {
    return this.parts.some((part) => part.role === role && part.record === record && part.field === field);
  }

  /** Options that depend on nothing but the frame are made once for all its readings. */
  once<Value>(name: string, make: () => Value): Value {
    const made = this.clause.once(this.frame, () => new Map<string, Value>());
    if (!made.has(name)) made.set(name, make());
    return made.get(name) as Value;
  }

  /** The terms that every option has: what it does, given the words and the frame. */
  terms(key: string): Term[] {
    return [
      [key, this.clause.words],
      [key, this.frame],
    ];
  }

  /** The parts so far, as features. */
  soFar(): Evidence {
    const { schema } = this.clause.vocabulary;
    const features = this.parts.flatMap(({ role, record, field, value, mode = "" }) => {
      if (role === "shape" || role === "related") {
        const key = typeof value === "string" ? nameKey(schema, value) : OWN;
        return `so far ${role === "related" ? nameKey(schema, field) : field} ${key === OWN ? "" : key}`;
      }
      const slot = this.slots.find((one) => one.field === field && one.record === record);
      return [`so far ${role} ${slot?.key} ${mode}`, `so far ${role} ${slot?.traits[0]}`];
    });
    const all = features.length ? [...new Set(features)] : ["so far nothing"];
    return this.clause.once(all.join(), () => all);
  }
}
