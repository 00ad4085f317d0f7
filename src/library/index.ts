// `atlas-dock`: the brain, its contracts and its eval gate, for a product with its own broker and database.
// Each name here is kept for ever.
// A tool's schema is made with this copy of Zod, since the package carries its own.
export { z } from "zod";
export type { Block } from "../answers/blocks.ts";
export type { Catalog } from "../answers/catalog/catalog.ts";
export type { Route } from "../answers/catalog/route.ts";
export type { Tool } from "../answers/catalog/tool.ts";
export { acceptTurn } from "../answers/guards/check-turn.ts";
export type { Guard } from "../answers/guards/guard.ts";
export { type BrainOptions, createBrain } from "../brain/brain.ts";
export { type GoldenCase, parseCases } from "../brain/evals/case.ts";
export { judgeTurn } from "../brain/evals/gate.ts";
export { type Report, reportOn } from "../brain/evals/report.ts";
export { runCases } from "../brain/evals/run.ts";
export type { Model } from "../brain/model/model.ts";
export { modelPlanner } from "../brain/model/planner.ts";
export { connectModel } from "../brain/model/provider.ts";
export type { Planner } from "../brain/planner.ts";
export { Context } from "../contracts/context.ts";
export { AtlasError } from "../contracts/errors.ts";
export { Choice } from "../contracts/read.ts";
export { ToolIntent, ToolResult } from "../contracts/tools.ts";
export { type Brain, Plan, Turn } from "../contracts/turn.ts";
