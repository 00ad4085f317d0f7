// Loaded into a release while it fills its store. Expiry keeps to the real clock, so what is to stay in force for the
// tests (tokens, sessions, sign-in links, pending proposals) must be made far in the future.
const ahead = Number(process.env.CLOCK_AHEAD_MS);
const realNow = Date.now;

Date.now = () => realNow() + ahead;
globalThis.Date = new Proxy(Date, {
  construct: (real, given, target) => Reflect.construct(real, given.length ? given : [Date.now()], target),
});
