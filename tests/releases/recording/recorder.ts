import { type Call, type Reply, send, type Target } from "../support/call.ts";
import type { Step } from "../support/releases.ts";

const MADE_ID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|\b[a-z]+-[0-9a-f]{10,}\b/g;
const TOKEN = /eyJ[\w-]+\.[\w-]+\.[\w-]+/g;
/** Any but those of the filled store, which are in the 2090s or later. */
const INSTANT = /20[2-8]\d-\d\d-\d\dT\d\d:\d\d[\d:.]*(?:Z|[+-][\d:]+)/g;

/** What the scenarios read from a reply, to make their next call. */
export type Body = Record<"id" | "conversation_id" | "turn_id" | "token" | "url" | "kind" | "csrf_token", string> & {
  proposal: { id: string };
  choices: { id: string }[];
  rows: { id: string }[];
  changes: { record: string; added: number; updated: number }[];
};
export type Recorder = ReturnType<typeof createRecorder>;

/** Makes calls and keeps them, by topic. A call that does not end as the scenario expects stops the recording. */
export function createRecorder(target: Target) {
  const topics: Record<string, Step[]> = {};
  let steps: Step[] = [];

  async function record(call: Call, expected: number): Promise<Reply> {
    const reply = await send(target, call);
    if (reply.status !== expected) throw new Error(`${JSON.stringify(call)} gave ${JSON.stringify(reply)}`);
    steps.push({ call, reply });
    return reply;
  }
  const bodyOf = async (call: Call, expected: number) => (await record(call, expected)).body as Body;

  return {
    topics,
    record,
    topic(title: string) {
      steps = [];
      topics[title] = steps;
    },
    http: (as: string, request: string, body?: unknown, status = 200) => bodyOf({ as, request, body }, status),
    /** Arguments are split at spaces, except within single quotes. */
    atlas(line: string, code = 0) {
      const atlas = [...line.matchAll(/'([^']*)'|\S+/g)].map(([word, quoted]) => quoted ?? word);
      return bodyOf({ atlas }, code);
    },
  };
}

/** Puts a `{{placeholder}}` for each value that another run would make differently. `stored` holds those that stay. */
export function withPlaceholders<Calls>(calls: Calls, stored: string): Calls {
  const names = new Map<string, string>();
  const placeholder = (value: string) => {
    if (stored.includes(value)) return value;
    if (!names.has(value)) names.set(value, `{{${names.size + 1}}}`);
    return names.get(value) ?? value;
  };
  const text = JSON.stringify(calls).replace(TOKEN, placeholder).replace(MADE_ID, placeholder);
  return JSON.parse(text.replace(INSTANT, "{{time}}"));
}
