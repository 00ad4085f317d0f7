import { BaseSequencer, type TestSpecification } from "vitest/node";
import { rankOf } from "./kinds.ts";

/** So that the workers end together. Vitest knows what is long only from an earlier run, but a file's kind tells much. */
export class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    return (await super.sort(files)).sort((a, b) => rankOf(b.moduleId) - rankOf(a.moduleId));
  }
}
