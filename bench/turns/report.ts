import type { EmbeddedTimes } from "./embedded.ts";
import { USERS } from "./firm.ts";
import type { Load } from "./load.ts";
import type { ParserTimes } from "./parser.ts";
import { type Profile, STAGES } from "./profile.ts";
import { QUESTIONS } from "./questions.ts";
import { median } from "./timing.ts";
import type { TurnTimes } from "./turns.ts";

export type Goal = [measure: string, goal: string, measured: string, isMet: boolean];

/** Memory counts as flat if the last quarter of the run needs no more than this much over the second. */
const FLAT = 1.05;

const ms = (time: number): string => time.toFixed(time < 100 ? 1 : 0);
const whole = (figure: number): string => Math.round(figure).toLocaleString("en");

function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

const policiesAreCheap = ({ byHand, underPolicies }: TurnTimes): boolean =>
  underPolicies <= Math.max(2 * byHand, byHand + 1.5);
const allowance = ({ byHand }: TurnTimes): number => 2 * byHand + 10;
const turnIsQuick = (times: TurnTimes): boolean => times.turn <= allowance(times);
const restIsQuick = (times: TurnTimes): boolean => times.turn - times.parser <= allowance(times);

export function turnGoals(times: TurnTimes[]): Goal[] {
  const everywhere = (holds: (times: TurnTimes) => boolean): [string, boolean] => [
    `in ${times.filter(holds).length} of ${times.length} cases`,
    times.every(holds),
  ];
  const growths = QUESTIONS.filter(({ isSelective }) => isSelective).map((question) => {
    const turns = times.filter((each) => each.question === question).map(({ turn }) => turn);
    return (turns.at(-1) ?? Number.NaN) / (turns[0] ?? Number.NaN);
  });
  const growth = Math.max(...growths);
  return [
    ["a read under policies ÷ the same read without", "≤ 2, or within 1.5 ms", ...everywhere(policiesAreCheap)],
    ["a whole turn", "≤ 2 × its hand-written SQL + 10 ms", ...everywhere(turnIsQuick)],
    ["the same, less the parser's share", "the same", ...everywhere(restIsQuick)],
    ["a selective turn, largest firm ÷ smallest", "≤ 1.5", `at most ${growth.toFixed(2)}`, growth <= 1.5],
  ];
}

export function parserGoals({ messages, medianMs, p99Ms }: ParserTimes): Goal[] {
  const measured = `p99 ${p99Ms.toFixed(2)} ms, median ${medianMs.toFixed(2)} ms, over ${messages} messages`;
  return [["the parser alone", "p99 ≤ 5 ms", measured, p99Ms <= 5]];
}

export function roundTripGoals(profiles: Profile[]): Goal[] {
  const counts = profiles.map(({ roundTrips }) => roundTrips);
  const measured = `${counts.filter((count) => count <= 5).length} of ${counts.length} questions; at most ${Math.max(...counts)}`;
  return [["round trips in a usual turn", "5", measured, median(counts) <= 5]];
}

export function loadGoals(load: Load, released: Load): Goal[] {
  const { seconds, turns, errors, checked, mistaken, turnsPerSecond } = load;
  const waits = `median ${whole(load.medianMs)} ms, p99 ${whole(load.p99Ms)} ms`;
  const ratio = turnsPerSecond / released.turnsPerSecond;
  const rates = `${ratio.toFixed(2)}: ${whole(turnsPerSecond)} against ${whole(released.turnsPerSecond)}`;
  return [
    [`turns a second from ${USERS} users ÷ release 1's`, "≥ 2.5", rates, ratio >= 2.5 && !released.errors],
    [`${USERS} users at once for ${seconds} s`, "no error", `${errors} in ${whole(turns)} turns; ${waits}`, !errors],
    ["replies under another's identity", "none", `${mistaken} of ${whole(checked)} checked`, checked > 0 && !mistaken],
  ];
}

export function memoryGoals({ seconds, turns, peakMiB, quartersMiB }: Load): Goal[] {
  const [, second = 0, , last = 0] = quartersMiB;
  const measured = `${quartersMiB.map(whole).join(", ")} MiB by quarter; peak ${whole(peakMiB)}; ${whole(turns)} turns`;
  const isMet = peakMiB < 300 && last <= second * FLAT;
  return [[`the server's memory under that load for ${seconds} s`, "flat, under 300 MiB", measured, isMet]];
}

export function embeddedGoals({ turnsMs, readyMs }: EmbeddedTimes): Goal[] {
  const slowest = Math.max(...turnsMs);
  return [
    ["embedded, the sample firm: a turn", "≤ 30 ms", `at most ${ms(slowest)} ms`, slowest <= 30],
    ["embedded, the sample firm: ready after a restart", "≤ 2 s", `${(readyMs / 1000).toFixed(1)} s`, readyMs <= 2000],
  ];
}

export const goalTable = (goals: Goal[]): string =>
  table(
    ["measure", "goal", "measured", "met"],
    goals.map(([measure, goal, measured, isMet]) => [measure, goal, measured, isMet ? "yes" : "**no**"]),
  );

const boldUnless = (isMet: boolean, text: string): string => (isMet ? text : `**${text}**`);

export const turnTable = (times: TurnTimes[]): string =>
  table(
    ["PostgreSQL, in ms", "matters", "SQL by hand", "under policies", "whole turn", "the parser", "the rest", "goal"],
    times.map((each) => [
      each.question.name,
      whole(each.matters),
      ms(each.byHand),
      boldUnless(policiesAreCheap(each), ms(each.underPolicies)),
      boldUnless(turnIsQuick(each), ms(each.turn)),
      ms(each.parser),
      boldUnless(restIsQuick(each), ms(each.turn - each.parser)),
      ms(allowance(each)),
    ]),
  );

export const embeddedTable = (stores: EmbeddedTimes[]): string =>
  table(
    ["embedded, in ms", ...stores.map(({ matters }) => (matters ? `${whole(matters)} matters` : "the sample firm"))],
    [
      ...QUESTIONS.map(({ name }, index) => [name, ...stores.map(({ turnsMs }) => ms(turnsMs[index] ?? Number.NaN))]),
      ["ready after a restart", ...stores.map(({ readyMs }) => whole(readyMs))],
      ["memory, in MiB", ...stores.map(({ residentMiB }) => whole(residentMiB))],
    ],
  );

export const profileTable = (matters: number, profiles: Profile[]): string =>
  table(
    [`inside a turn at ${whole(matters)} matters, in ms`, ...QUESTIONS.map(({ name }) => name)],
    [
      ...Object.entries(STAGES).map(([stage, name]) => [
        name,
        ...profiles.map((each) => ms(each[stage as keyof Profile])),
      ]),
      ["round trips, with the token's", ...profiles.map(({ roundTrips }) => String(roundTrips))],
    ],
  );
