import { EventSourceParserStream } from "eventsource-parser/stream";
import type { Reply, TurnRequest } from "../../contracts/dock.ts";
import { takeTurn } from "../../contracts/endpoints/dock.ts";
import { allPrintable } from "../../contracts/printable.ts";
import { failureFrom, unreachable } from "../../library/caller.ts";
import type { Api } from "../api/client.ts";

/** One turn. Progress is worded by Atlas's own code, and the answer comes whole, after the guards have passed it. */
export async function ask(
  api: Api,
  body: TurnRequest,
  signal: AbortSignal,
  onProgress: (markdown: string) => void,
): Promise<Reply> {
  const response = await api.send(takeTurn, { body, signal, headers: { accept: "text/event-stream" } });
  const events = response.body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  for (;;) {
    const next = await events?.read().catch(() => undefined);
    if (!next || next.done) throw unreachable();
    const data = allPrintable(JSON.parse(next.value.data));
    if (next.value.event === "reply") return data;
    if (next.value.event === "error") throw failureFrom(data);
    onProgress(data.next_message_md);
  }
}
