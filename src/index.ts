// `atlas-dock`: the brain, its contracts and its eval gate, for a product with its own broker and database.
// Each name here is kept for ever.
// A tool's schema is made with this copy of Zod, since the package carries its own.
export { z } from "zod";
export type { Block } from "./answers/blocks.ts";
export { type BrainOptions, createBrain } from "./brain/brain.ts";
export type { Model } from "./brain/model/model.ts";
export { modelPlanner } from "./brain/model/planner.ts";
export { connectModel } from "./brain/model/provider.ts";
export type { Planner } from "./brain/planner.ts";
export type { Catalog } from "./catalog/catalog.ts";
export type { Route } from "./catalog/route.ts";
export type { Tool } from "./catalog/tool.ts";
export { Context } from "./contracts/context.ts";
export { AtlasError } from "./contracts/errors.ts";
export { Choice } from "./contracts/read.ts";
export { ToolIntent, ToolResult } from "./contracts/tools.ts";
export { type Brain, Plan, Turn } from "./contracts/turn.ts";
export { type GoldenCase, parseCases } from "./evals/case.ts";
export { judgeTurn } from "./evals/gate.ts";
export { type Report, reportOn } from "./evals/report.ts";
export { runCases } from "./evals/run.ts";
export { acceptTurn } from "./guards/check-turn.ts";
export type { Guard } from "./guards/guard.ts";
