import { z } from "zod";
import type { Tool } from "../catalog/tool.ts";
import { leavesOf } from "./json.ts";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

export const schemaOf = (tool: Tool, reused: "inline" | "ref" = "inline"): JsonSchema =>
  z.toJSONSchema(tool.parameters, { io: "input", unrepresentable: "any", reused });

const constants = new WeakMap<Tool, Set<unknown>>();

/** The values that a tool's schema itself spells out. They are nobody's words and no record's text. */
export function constantsOf(tool: Tool): Set<unknown> {
  const found =
    constants.get(tool) ??
    new Set(
      leavesOf(schemaOf(tool, "ref")).flatMap(({ key, value }) => (key === "enum" || key === "const" ? [value] : [])),
    );
  constants.set(tool, found);
  return found;
}

export const isDayOrTime = (text: string): boolean => /^(\d{4}-\d\d-\d\d|\d\d:\d\d)$/.test(text);
