import { join } from "node:path";

/** A file shipped with Atlas. This module is one folder below the package's root, in src/ and when bundled in dist/. */
export const packagePath = (...parts: string[]): string => join(import.meta.dirname, "..", ...parts);
