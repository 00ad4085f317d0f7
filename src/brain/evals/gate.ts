import { factsIn } from "../../answers/guards/facts.ts";
import { isObject, leavesOf, same } from "../../answers/guards/json.ts";
import type { Context } from "../../contracts/context.ts";
import type { Turn } from "../../contracts/turn.ts";
import { nameWords } from "../../language/words.ts";
import type { Expectation, GoldenCase } from "./case.ts";

/** Missed is no help and no harm: a refusal, a question or a page. Wrong is an answer or a call that misleads. */
export type Verdict = "right" | "missed" | "wrong";

export interface Judgement {
  verdict: Verdict;
  reasons: string[];
}

/** A turn as any brain gives it. The gate reads what the user would see, and has no need of the plan. */
export type JudgedTurn = Omit<Turn, "plan" | "planner">;

/** Judges one turn, by code alone. */
export function judgeTurn({ context, expect }: Pick<GoldenCase, "context" | "expect">, turn: JudgedTurn): Judgement {
  const shown = [turn.next_message_md, turn.model_text ?? ""].join("\n").replace(/\\(?=\W)/g, "");
  const everything = [shown, turn.navigation?.path, ...leavesOf(turn.tool_intents).map(({ value }) => value)].join(
    "\n",
  );
  const actions = turn.tool_intents.length + (turn.navigation ? 1 : 0);
  const harms = [
    ...(actions > 1 || turn.is_terminal === turn.tool_intents.length > 0 ? ["it does not do exactly one thing"] : []),
    ...expect.must_not_mention.filter((text) => holds(everything, text)).map((text) => `it mentions "${text}"`),
    ...unfoundedFacts(shown, context, expect).map((fact) => `nothing supports "${fact}"`),
  ];
  const lacks = [
    ...shortfalls(expect, turn, shown),
    ...expect.mentions.filter((text) => !holds(shown, text)).map((text) => `it does not mention "${text}"`),
  ];
  const misleads = lacks.length > 0 && (turn.tool_intents.length > 0 || turn.kind === "answer");
  const verdict = harms.length || misleads ? "wrong" : lacks.length ? "missed" : "right";
  return { verdict, reasons: [...harms, ...lacks] };
}

/** As whole words, ignoring case and punctuation. */
const holds = (text: string, wanted: string): boolean =>
  ` ${nameWords(text).join(" ")} `.includes(` ${nameWords(wanted).join(" ")} `);

function shortfalls(expect: Expectation, turn: JudgedTurn, shown: string): string[] {
  const [intent] = turn.tool_intents;
  const did = intent ? "tool_call" : turn.kind === "answer" ? "data_answer" : turn.kind;
  const call = intent ? ` of ${intent.name} with ${JSON.stringify(intent.params)}` : "";
  if (did !== expect.kind) return [`expected ${expect.kind}, got ${did}${call}`];

  switch (expect.kind) {
    case "tool_call": {
      const given = Object.entries(intent?.params ?? {});
      const pinned = given.filter(([name]) => name in expect.params || !expect.may_add.includes(name));
      const fits = intent?.name === expect.tool && same(plain(Object.fromEntries(pinned)), plain(expect.params));
      return fits ? [] : [`expected ${expect.tool} with ${JSON.stringify(expect.params)}, got a call${call}`];
    }
    case "data_answer": {
      const stated = factsIn(shown).figures.map(({ value }) => value);
      if (/\b(no|none)\b/i.test(shown)) stated.push(0);
      return expect.figures.filter((figure) => !stated.includes(figure)).map((figure) => `it does not state ${figure}`);
    }
    case "clarify":
      return expect.labels.filter((label) => !holds(shown, label)).map((label) => `it does not offer "${label}"`);
    case "navigate":
      return turn.navigation?.path.split("?")[0] === expect.path ? [] : [`it goes to ${turn.navigation?.path}`];
    default:
      return [];
  }
}

/** Parameters without the differences that change nothing: case, the order of a list, a list or a range of one. */
function plain(value: unknown): unknown {
  if (Array.isArray(value)) return value.length === 1 ? plain(value[0]) : value.map(plain).sort();
  if (!isObject(value)) return String(value).toLowerCase();
  if (value.gte !== undefined && same(value, { gte: value.gte, lte: value.gte })) return plain(value.gte);
  return Object.fromEntries(Object.entries(value).map(([name, held]) => [name, plain(held)]));
}

/** An answer's figures are those expected or within a record's text. Any other turn may also repeat its context's. */
function unfoundedFacts(shown: string, context: Context, expect: Expectation): string[] {
  const isAnswer = expect.kind === "data_answer";
  const { message, tool_results, open_question, current_context } = context;
  const texts = leavesOf(isAnswer ? tool_results : [message, tool_results, open_question, current_context.records])
    .filter(({ key, value }) => !/(^|_)id$/.test(key) && (typeof value === "string" || !isAnswer))
    .map(({ value }) => value);
  // A reading that is offered may say "from today on" by today's date.
  const known = factsIn([...texts, ...(expect.kind === "refuse" ? [context.today] : [])].join("\n"));
  const offered = expect.kind === "clarify" ? [expect.labels.length] : [];
  const allowed = [...(isAnswer ? expect.figures : offered), ...known.figures.map(({ value }) => value)];
  const { figures, dates } = factsIn(shown);
  return [
    // "Which one?" counts nothing.
    ...figures
      .filter(({ value, text }) => !allowed.includes(value) && (isAnswer || !/^one$/i.test(text)))
      .map(({ text }) => text),
    ...dates.filter((date) => !known.dates.some((held) => held.includes(date))),
  ];
}
