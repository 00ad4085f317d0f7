import type { Reply } from "../contracts/dock.ts";
import type { Log } from "../log.ts";
import { describeFailure } from "./failure.ts";

/** Proxies drop a connection that says nothing for a minute, and a model may take longer. */
const HEARTBEAT_MS = 15_000;

const HEADERS = { "content-type": "text/event-stream", "x-accel-buffering": "no" };

/** Server-sent events: any number of `progress`, then one `reply` or `error`. Each one's data is JSON. */
export function streamTurn(
  run: (onProgress: (markdown: string) => void) => Promise<Reply>,
  signal: AbortSignal,
  log: Log,
): Response {
  let isOpen = true;
  async function pour(stream: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    const write = (text: string) => isOpen && stream.enqueue(Buffer.from(text));
    const send = (event: string, data: unknown) => write(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
    const heartbeat = setInterval(() => write(":\n\n"), HEARTBEAT_MS);
    try {
      send("reply", await run((next_message_md) => send("progress", { next_message_md })));
    } catch (error) {
      if (!signal.aborted) send("error", describeFailure(error, log));
    }
    clearInterval(heartbeat);
    if (isOpen) stream.close();
  }
  const body = new ReadableStream<Uint8Array>({
    start: (stream) => void pour(stream),
    cancel() {
      isOpen = false;
    },
  });
  return new Response(body, { headers: HEADERS });
}
