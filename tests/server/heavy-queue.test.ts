import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Queue } from "../../src/server/heavy/waiting.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());
const { signal } = new AbortController();

test("three run at once, two of a firm and one of a person", async () => {
  const queue = new Queue();
  const running = new Map<string, () => void>();
  for (const name of ["1a", "1a again", "1b", "1c", "2a", "3a"])
    void queue.enter({ firmId: Number(name[0]), userId: name[1] }, signal).then((leave) => running.set(name, leave));
  async function after(ended: string) {
    running.get(ended)?.();
    running.delete(ended);
    await vi.advanceTimersByTimeAsync(0);
    return [...running.keys()];
  }
  expect(await after("none")).toEqual(["1a", "1b", "2a"]);
  expect(await after("2a")).toEqual(["1a", "1b", "3a"]);
  expect(await after("1a")).toEqual(["1b", "3a", "1a again"]);
});

test("a wait ends when its caller leaves or its time is up, and keeps no place", async () => {
  const [queue, caller, leaving] = [new Queue(), { firmId: 1, userId: "a" }, new AbortController()];
  const leave = await queue.enter(caller, signal);
  const [left, late] = [leaving.signal, signal].map((one) => queue.enter(caller, one).catch(({ code }) => code));
  leaving.abort();
  expect(await left).toBe("unavailable");
  await vi.advanceTimersByTimeAsync(5 * 60_000);
  expect(await late).toBe("unavailable");
  leave();
  expect(await queue.enter(caller, signal)).toBeTypeOf("function");
});
