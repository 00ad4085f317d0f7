import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Database } from "../../src/store/database.ts";
import type { Goal } from "../turns/report.ts";
import { shelve } from "./shelf.ts";

const linesOf = <Line>(path: string): Line[] =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const filesOf = (lines: { file: string }[]): string[] => [...new Set(lines.map(({ file }) => file))];
const bare = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "");

/** Whether two stretches of a text share at least half of the shorter. */
export function overlaps(whole: string, quoted: string, span: string): boolean {
  const [text = "", one = "", other = ""] = [whole, quoted, span].map(bare);
  const [from, to] = [text.indexOf(one), text.indexOf(other)];
  const shared = Math.min(from + one.length, to + other.length) - Math.max(from, to);
  return from >= 0 && to >= 0 && shared * 2 >= Math.min(one.length, other.length);
}

/** A refusal counts as a miss. */
export async function contractRecall(db: Database, root: string): Promise<Goal> {
  const lines = linesOf<{ file: string; question: string; spans: string[] }>(join(root, "contracts.jsonl"));
  const ask = await shelve(db, "contracts", root, filesOf(lines));
  let right = 0;
  for (const { file, question, spans } of lines) {
    const whole = readFileSync(join(root, file), "utf8");
    const quotes = await ask(file, question);
    if (quotes.some(({ text }) => spans.some((span) => overlaps(whole, text, span)))) right++;
  }
  const share = right / lines.length;
  const measured = `${right} of ${lines.length}, ${Math.round(share * 100)}%`;
  return ["contracts: a right passage among those quoted", "≥ 85%", measured, share >= 0.85];
}

export async function phrasesFound(db: Database, root: string): Promise<Goal> {
  const lines = linesOf<{ file: string; phrase: string; page: number }>(join(root, "orders.jsonl"));
  const ask = await shelve(db, "orders", root, filesOf(lines));
  let right = 0;
  for (const { file, phrase, page } of lines) {
    const quotes = await ask(file, phrase);
    if (quotes.some((quote) => quote.page === page && bare(quote.text).includes(bare(phrase)))) right++;
    else console.error(`Not found on page ${page} of ${file}: ${phrase}`);
  }
  return [
    "court orders: a phrase is quoted, with its page",
    "all",
    `${right} of ${lines.length}`,
    right === lines.length,
  ];
}
