import { createInterface } from "node:readline";
import { STATUS_SENTENCES } from "../answers/proposal.ts";
import type { Broker } from "../broker/broker.ts";
import { type Reply, TurnRequest } from "../contracts/dock.ts";
import { AtlasError, parseOrReject } from "../contracts/errors.ts";
import type { Identity } from "../store/database.ts";
import { show, toJson, warn } from "./terminal.ts";
import { terminalText } from "./terminal-text.ts";

export interface Talk {
  broker: Broker;
  user: Identity;
  page?: string;
  /** A line of JSON for each reply. */
  json?: boolean;
}

/** Gives nothing at the end of input. */
type ReadLine = (prompt: string) => Promise<string | undefined>;

/** One question. At a terminal it stays for what the reply asks back. */
export async function askOnce(talk: Talk, question: string): Promise<void> {
  if (!process.stdin.isTTY || talk.json) return void (await say(talk, question));
  await withInput(async (readLine) => {
    for (let reply = await say(talk, question, undefined, readLine); reply.kind === "clarify" || reply.offers; ) {
      const answer = await readLine("> ");
      if (!answer) return;
      reply = await say(talk, answer, reply, readLine);
    }
  });
}

/** A question on each line of input, until it ends. */
export function converse(talk: Talk): Promise<void> {
  return withInput(async (readLine) => {
    let last: Reply | undefined;
    for (let line = await readLine("> "); line !== undefined; line = await readLine("\n> ")) {
      if (/^(exit|quit)$/i.test(line)) return;
      if (!line) continue;
      try {
        last = await say(talk, line, last, readLine);
      } catch (error) {
        if (!(error instanceof AtlasError) || !process.stdin.isTTY) throw error;
        warn(error.message);
      }
      // As in the browser, the next question is asked from the page that this one led to.
      talk.page = last?.navigation?.path ?? talk.page;
    }
  });
}

async function say(talk: Talk, message: string, last?: Reply, readLine?: ReadLine): Promise<Reply> {
  // A terminal has no buttons, so an offer's number stands for a click on it.
  const offer = last?.offers?.find((_, index) => message === String(index + 1));
  const move = offer ? { choice_id: offer.id } : { message };
  const request = parseOrReject(TurnRequest, { ...move, conversation_id: last?.conversation_id, page: talk.page });
  const reply = await talk.broker.takeTurn(talk.user, request);
  show(talk.json ? toJson(reply) : describe(reply));
  if (readLine && !talk.json && reply.proposal?.status === "pending") await decide(talk, reply.proposal.id, readLine);
  return reply;
}

/** Only a yes writes. */
async function decide({ broker, user }: Talk, proposalId: string, readLine: ReadLine): Promise<void> {
  const isYes = /^y(es)?$/i.test((await readLine("\nSave this? [y/N] ")) ?? "");
  const { status } = await broker.proposals[isYes ? "confirm" : "cancel"](user, proposalId);
  show(STATUS_SENTENCES[status]);
}

function describe({ next_message_md, model_text, navigation, offers }: Reply): string {
  let place = 0;
  return [
    terminalText(offers ? next_message_md.replace(/^- /gm, () => `${++place}. `) : next_message_md),
    model_text && `In the model's words: ${model_text}`,
    navigation && `Page: ${navigation.path}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

async function withInput(work: (readLine: ReadLine) => Promise<void>): Promise<void> {
  const { stdin, stderr } = process;
  const input = createInterface({ input: stdin, output: stdin.isTTY ? stderr : undefined });
  const lines = input[Symbol.asyncIterator]();
  try {
    await work(async (prompt) => {
      if (stdin.isTTY) {
        input.setPrompt(prompt);
        input.prompt();
      }
      const { done, value } = await lines.next();
      if (done && stdin.isTTY) stderr.write("\n");
      return value?.trim();
    });
  } finally {
    input.close();
  }
}
