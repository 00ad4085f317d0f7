import type { Request } from "../../answers/catalog/request.ts";
import type { Choose, Claim, Option, Progress } from "./choice.ts";
import { parse, type ReadClause, type Utterance } from "./parse.ts";
import { isSamePart, isSameSlot, isSameValue, type Part } from "./reading.ts";

/** A reading that is known, with the place in the message that each part comes from. */
export interface Known {
  request: Request;
  parts: Part[];
  follows: boolean;
  /** The token at which its clause starts. */
  from: number;
}

export interface Made {
  options: Option<unknown>[];
  pick: number;
  progress: Progress;
}

export interface Derivation {
  read: ReadClause[];
  /** Each choice on the way, with the option that the reading needs. */
  made: Made[];
  /** The parts that no choice gives. */
  missing: Part[];
}

function holds(claim: Claim, part: Part): boolean {
  const { source, span, from, to } = claim;
  return (
    isSameSlot(claim, part) &&
    source === part.source &&
    (!("value" in claim) || isSameValue(claim.value, part.value)) &&
    ("mode" in claim ? claim.mode === part.mode : source !== undefined || part.mode !== "not") &&
    (source !== "anchor" || (span?.from === part.span?.from && span?.to === part.span?.to)) &&
    (from === undefined || from === part.span?.from) &&
    (to === undefined || to === part.span?.to)
  );
}

const frameOf = ({ request, follows }: Known): Part[] => [
  { role: "shape", field: "request", value: request.name },
  ...(follows ? [{ role: "shape" as const, field: "follows" }] : []),
];

/** Runs the grammar along a known reading. */
export function derive(utterance: Utterance, known: Known[]): Derivation {
  const made: Made[] = [];
  const splits = known.slice(1).map(({ from }): Part => ({ role: "shape", field: "split", value: from }));
  const chooserFor = (clause?: number): Choose => {
    const its = known[clause ?? -1];
    const wanted = its ? [...frameOf(its), ...its.parts] : splits;
    return (options, { parts: taken, setting, soFar }) => {
      const left = wanted.filter((part) => !taken.some((one) => isSamePart(one, part)));
      const right = options.findIndex(
        ({ claims }) => claims.length > 0 && claims.every((claim) => left.some((part) => holds(claim, part))),
      );
      const pick =
        right < 0
          ? Math.max(
              0,
              options.findIndex(({ claims }) => claims.length === 0),
            )
          : right;
      made.push({ options, pick, progress: { parts: taken, setting, soFar } });
      return (options[pick] as (typeof options)[number]).result;
    };
  };
  const read = parse(utterance, chooserFor);
  const missing = known.flatMap((its, at) => {
    const got = read.length === known.length && read[at]?.request === its.request ? read[at].parts : undefined;
    return got ? its.parts.filter((part) => !got.some((one) => isSamePart(one, part))) : frameOf(its).slice(0, 1);
  });
  return { read, made, missing };
}
