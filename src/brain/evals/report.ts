import type { Verdict } from "./gate.ts";
import type { Run, Usage } from "./run.ts";

interface Tally extends Record<Verdict, number>, Usage {
  median_ms: number;
  slowest_ms: number;
}

export interface Report {
  all: Tally;
  by_tag: Record<string, Tally>;
  runs: Run[];
}

function tally(runs: Run[]): Tally {
  const count = (verdict: Verdict): number => runs.filter((run) => run.verdict === verdict).length;
  const sum = (key: keyof Usage): number => runs.reduce((total, run) => total + run[key], 0);
  const times = runs.map(({ ms }) => ms).sort((a, b) => a - b);
  return {
    right: count("right"),
    missed: count("missed"),
    wrong: count("wrong"),
    model_calls: sum("model_calls"),
    input_tokens: sum("input_tokens"),
    output_tokens: sum("output_tokens"),
    median_ms: times[Math.floor((times.length - 1) / 2)] ?? 0,
    slowest_ms: times.at(-1) ?? 0,
  };
}

export function reportOn(runs: Run[]): Report {
  const tags = [...new Set(runs.flatMap((run) => run.tags))].sort();
  const by_tag = Object.fromEntries(tags.map((tag) => [tag, tally(runs.filter((run) => run.tags.includes(tag)))]));
  return { all: tally(runs), by_tag, runs };
}

/** A header, a row for each tag, and the total. */
export function reportRows({ all, by_tag }: Report): string[][] {
  const row = ([tag, counts]: [string, Tally]): string[] => [tag, ...Object.values(counts).map(String)];
  const header = ["tag", ...Object.keys(all).map((key) => key.replace("_", " "))];
  return [header, ...Object.entries(by_tag).map(row), row(["all", all])];
}

const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ").replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export function toJUnit({ all, runs }: Report): string {
  const isRepeated = runs.some(({ repeat }) => repeat > 1);
  const cases = runs.map(({ id, tags, repeat, verdict, reasons, ms }) => {
    const name = isRepeated ? `${id} #${repeat}` : id;
    const failure = verdict === "right" ? "" : `<failure type="${verdict}" message="${escaped(reasons.join("; "))}"/>`;
    return `  <testcase name="${escaped(name)}" classname="${escaped(tags[0] ?? "golden")}" time="${ms / 1000}">${failure}</testcase>`;
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuite name="atlas eval" tests="${runs.length}" failures="${all.missed + all.wrong}">`,
    ...cases,
    "</testsuite>\n",
  ].join("\n");
}
