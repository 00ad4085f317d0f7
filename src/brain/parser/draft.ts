import type { Request } from "../../answers/catalog/request.ts";
import type { Choice } from "../../contracts/read.ts";
import type { Choose, Evidence, Option, Progress } from "./choice.ts";
import type { Clause } from "./clause.ts";
import { keyOfName, OWN } from "./keys.ts";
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

/** The choices that all later ones rest on. */
interface Frame {
  features: Evidence;
  setting: Evidence;
  made: Map<string, unknown>;
}

/** A reading as it is being made. */
export class Draft implements Progress {
  readonly parts: Part[] = [];
  slots: Slot[] = [];
  /** What it goes on from, if it does. */
  earlier?: Reading;
  frame: Frame = { features: [], setting: [], made: new Map() };
  soFar: Evidence = [];

  constructor(
    readonly clause: Clause,
    readonly situation: Situation,
    readonly request: Request,
    private readonly choose: Choose,
  ) {}

  pick<Result>(options: Option<Result>[]): Result {
    return options.length === 1 && options[0] ? options[0].result : this.choose(options, this);
  }

  add(...parts: (Part | undefined)[]): void {
    for (const part of parts) if (part && !this.parts.some((known) => isSamePart(known, part))) this.parts.push(part);
  }

  isFilled({ role, record, field }: Slot): boolean {
    return this.parts.some((part) => part.role === role && part.record === record && part.field === field);
  }

  /** Takes these choices as the frame. `name` tells it from every other frame of the clause. */
  frameBy(name: string, features: Evidence): void {
    this.frame = this.clause.once(name, () => ({
      features,
      setting: [...this.clause.words, ...features],
      made: new Map(),
    }));
  }

  get setting(): Evidence {
    return this.frame.setting;
  }

  /** Options that depend on nothing but the frame are made once for all its readings. */
  once<Value>(name: string, make: () => Value): Value {
    const { made } = this.frame;
    if (!made.has(name)) made.set(name, make());
    return made.get(name) as Value;
  }

  /** Lets the next choices see the parts that have been added. */
  takeStock(): void {
    const { schema } = this.clause.vocabulary;
    const features = this.parts.flatMap(({ role, record, field, value, mode = "" }) => {
      if (role === "shape" || role === "related") {
        const key = typeof value === "string" ? keyOfName(schema, value) : OWN;
        return `so far ${role === "related" ? keyOfName(schema, field) : field} ${key === OWN ? "" : key}`;
      }
      const slot = this.slots.find((one) => one.field === field && one.record === record);
      return [`so far ${role} ${slot?.key} ${mode}`, `so far ${role} ${slot?.traits[0]}`];
    });
    const all = features.length ? [...new Set(features)] : ["so far nothing"];
    this.soFar = this.clause.once(all.join(), () => all);
  }
}
