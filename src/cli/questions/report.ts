import { VERDICTS, type Verdict } from "./judge.ts";
import type { PlayedTurn } from "./play.ts";
import type { Question } from "./question.ts";

export interface JudgedTurn extends Omit<Question, "turns">, Omit<PlayedTurn, "reply"> {
  set: string;
  batch: string;
  got?: { kind: string; message: string };
}

export type Tally = Record<"turns" | Verdict, number>;

export interface Report {
  all: Tally;
  by_set: Record<string, Tally>;
  by_tag: Record<string, Tally>;
  turns: JudgedTurn[];
}

function tally(turns: JudgedTurn[]): Tally {
  const counts = { turns: turns.length, right: 0, offered: 0, missed: 0, wrong: 0, leak: 0 };
  for (const { verdict } of turns) counts[verdict] += 1;
  return counts;
}

export function reportOn(turns: JudgedTurn[]): Report {
  const by = (keysOf: (turn: JudgedTurn) => string[]): Record<string, Tally> => {
    const keys = [...new Set(turns.flatMap(keysOf))].sort();
    return Object.fromEntries(keys.map((key) => [key, tally(turns.filter((turn) => keysOf(turn).includes(key)))]));
  };
  return { all: tally(turns), by_set: by(({ set }) => [set]), by_tag: by(({ tags }) => tags), turns };
}

/** A row for each tag, then one for each set, and the total. */
export function reportRows({ all, by_set, by_tag }: Report): string[][] {
  const header = (first: string): string[] => [first, "turns", ...VERDICTS, "% right"];
  const row = ([name, counts]: [string, Tally]): string[] => [
    name,
    ...[counts.turns, ...VERDICTS.map((verdict) => counts[verdict])].map(String),
    ((100 * counts.right) / counts.turns).toFixed(1),
  ];
  const [tags, sets] = [Object.entries(by_tag).map(row), Object.entries(by_set).map(row)];
  return [header("tag"), ...tags, [], header("set"), ...sets, row(["all", all])];
}

const SHOWN_CHARACTERS = 300;

export const describeTurn = ({ verdict, id, reason, say, choose, expect, got }: JudgedTurn): string =>
  [
    `${verdict} ${id}: ${reason}`,
    `  said      ${say ?? choose}`,
    `  expected  ${JSON.stringify(expect).slice(0, SHOWN_CHARACTERS)}`,
    ...(got ? [`  got       ${got.kind} ${JSON.stringify(got.message).slice(0, SHOWN_CHARACTERS)}`] : []),
  ].join("\n");
