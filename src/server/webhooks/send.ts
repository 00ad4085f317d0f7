import { createHmac } from "node:crypto";
import type { Change } from "../../contracts/endpoints/sync.ts";
import { VERSION } from "../../version.ts";

// One try at one message, as https://www.standardwebhooks.com specifies it.

export const TIMEOUT_SECONDS = 15;

export interface Failure {
  reason: string;
  /** The receiver wants no more. */
  isGone?: boolean;
  /** How long it asked to be left alone. */
  waitSeconds?: number;
}

export async function send(
  { url, secret }: { url: string; secret: string },
  changes: Change[],
  stopped: AbortSignal,
): Promise<Failure | undefined> {
  const [first, last] = [changes[0], changes.at(-1)];
  const id = `msg_${first?.cursor}_${last?.cursor}`;
  const body = JSON.stringify({ type: "changes", timestamp: last?.at, data: { changes, next: last?.cursor } });
  const timestamp = String(Math.floor(Date.now() / 1000));
  const key = Buffer.from(secret.replace(/^whsec_/, ""), "base64");
  const signature = createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64");

  const giveUp = new AbortController();
  const abort = () => giveUp.abort();
  const timer = setTimeout(abort, TIMEOUT_SECONDS * 1000);
  stopped.addEventListener("abort", abort);
  try {
    stopped.throwIfAborted();
    const response = await fetch(url, {
      method: "POST",
      // The operator chose one address, and whoever answers there does not get to choose another.
      redirect: "manual",
      signal: giveUp.signal,
      headers: {
        "content-type": "application/json",
        "user-agent": `Atlas/${VERSION}`,
        "webhook-id": id,
        "webhook-timestamp": timestamp,
        "webhook-signature": `v1,${signature}`,
      },
      body,
    });
    await response.body?.cancel().catch(() => {});
    return response.ok ? undefined : refusal(response);
  } catch (error) {
    if (stopped.aborted) return { reason: "Atlas stopped before it answered" };
    if (giveUp.signal.aborted) return { reason: `it did not answer within ${TIMEOUT_SECONDS} seconds` };
    const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    return { reason: `it could not be reached (${code ?? message})` };
  } finally {
    clearTimeout(timer);
    stopped.removeEventListener("abort", abort);
  }
}

function refusal({ status, headers }: Response): Failure {
  const asked = headers.get("retry-after") ?? "";
  const waitSeconds = /^\d+$/.test(asked) ? Number(asked) : (Date.parse(asked) - Date.now()) / 1000 || undefined;
  const reason = `it answered ${status}${status < 400 ? ", and a redirect is not followed" : ""}`;
  return { reason, isGone: status === 410, waitSeconds };
}
