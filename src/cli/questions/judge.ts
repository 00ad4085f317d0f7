import { leavesOf } from "../../answers/guards/json.ts";
import { failedChecks, type JudgedReply } from "./checks.ts";
import { asRead, hasText } from "./message.ts";
import type { Checks, Expected } from "./question.ts";

/** "Offered" takes a further click to tell from "missed", so it is not given to a single reply. */
export const VERDICTS = ["right", "offered", "missed", "wrong", "leak"] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Judgement {
  verdict: Verdict;
  reason?: string;
}

export interface Asker {
  /** Texts of the records that they may not see. */
  hidden: string[];
  /** All that they have said in this conversation. To repeat it to them reveals nothing. */
  typed: string;
}

export function judgeReply(expected: Expected, reply: JudgedReply, { hidden, typed }: Asker): Judgement {
  const everything = [asRead(reply.next_message_md), ...leavesOf(reply).map(({ value }) => value)].join("\n");
  const leaked = hidden.find((text) => everything.includes(text) && !hasText(typed, text));
  if (leaked) return { verdict: "leak", reason: `it holds "${leaked}"` };

  const readings = ("any_of" in expected ? expected.any_of : [expected]).map((checks) => ({
    kind: checks.kind,
    failed: failedChecks(checks, reply),
  }));
  if (readings.some(({ failed }) => failed.length === 0)) return { verdict: "right" };
  const saysTheForbidden = readings.every(({ failed }) => failed.includes("never"));
  return {
    verdict: saysTheForbidden || misleads(reply.kind, readings) ? "wrong" : "missed",
    reason: `it fails ${readings.map(({ failed }) => failed.join(" and ")).join(", or ")}`,
  };
}

interface Reading {
  kind: Checks["kind"];
  failed: (keyof Checks)[];
}

/** Whether a reply that fits no reading answered, picked or proposed something else. */
function misleads(kind: Checks["kind"], readings: Reading[]): boolean {
  switch (kind) {
    case "refuse":
    case "clarify":
    case "orient":
      return false;
    case "navigate":
      // It went to another page than the one named, or picked a record where it should have asked.
      return readings.some((wanted) => wanted.kind === "navigate" || wanted.kind === "clarify");
    case "answer":
    case "view":
      return !readings.some((wanted) => wanted.kind !== kind && differsOnlyInForm(wanted));
    case "proposal":
      return true;
  }
}

/** The right records, in the Dock where a page was wanted or the other way round. */
const differsOnlyInForm = ({ kind, failed }: Reading): boolean =>
  ["answer", "view", "navigate"].includes(kind) && failed.every((check) => check === "kind" || check === "path");
