import type { Executor } from "../executors.ts";

export const WRITE_EXECUTORS: Record<string, Executor> = {};
