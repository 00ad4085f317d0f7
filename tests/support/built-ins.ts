import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers/promises";
import { afterAll, beforeAll } from "vitest";

/** Replaces a function of one of Node's own modules for the enclosing suite, also where it is imported by name. */
function useInstead(module, name: string, wrap: (real) => unknown) {
  const real = module[name];
  const put = (value) => {
    module[name] = value;
    syncBuiltinESMExports();
  };
  beforeAll(() => put(wrap(real)));
  afterAll(() => put(real));
}

/** A password's hash is made to be slow. This gives it a thousandth of the work, and it still depends on the cost asked. */
export const useQuickHashes = () =>
  useInstead(
    crypto,
    "scrypt",
    (scrypt) => (password, salt, length, cost, done) =>
      scrypt(password, salt, length, { ...cost, N: cost.N / 1024 }, done),
  );

/** A pause of a second or less, as between two tries, passes at once. */
export const useQuickPauses = () =>
  useInstead(
    timers,
    "setTimeout",
    (sleep) =>
      (ms: number, ...more) =>
        sleep(ms <= 1000 ? 0 : ms, ...more),
  );
