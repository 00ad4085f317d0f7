import type { Reporter, TestModule } from "vitest/node";

/** For CI, which has PostgreSQL, PgBouncer and Chromium: there a skipped test is a check that was lost. */
export default class NoSkips implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]) {
    const skipped = modules.flatMap((module) => [...module.children.allTests("skipped")]);
    for (const test of skipped) console.error(`Skipped: ${test.fullName}`);
    if (skipped.length) process.exitCode = 1;
  }
}
