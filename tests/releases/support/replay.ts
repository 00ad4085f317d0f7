import { CORRECTIONS } from "../corrections.ts";
import { nameOf, send, type Target } from "./call.ts";
import { type Bindings, differences, fillIn } from "./differences.ts";
import type { Release, Step } from "./releases.ts";

/** Makes the recorded calls again, and gives each way in which a reply has lost something. */
export async function replay(release: Release, target: Target, steps: Step[], bindings: Bindings): Promise<string[]> {
  const found: string[] = [];
  for (const { call, reply: was } of steps) {
    const now = await send(target, JSON.parse(fillIn(JSON.stringify(call), bindings)));
    const lost =
      now.status === was.status
        ? differences(was, now, bindings)
        : [`status: was ${was.status}, is ${now.status} with ${JSON.stringify(now.body)}`];
    found.push(...lost.map((text) => `${nameOf(call)}: ${text}`));
  }
  const corrected = CORRECTIONS.filter((correction) => correction.release === release.name);
  return found.filter((text) => !corrected.some(({ difference }) => difference.test(text)));
}
