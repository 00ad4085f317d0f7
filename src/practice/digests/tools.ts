import type { Tool } from "../../answers/catalog/tool.ts";
import type { Schema } from "../../schema/schema.ts";
import { askNotes } from "../passages/tool.ts";
import { catchUp } from "./tools/briefing.ts";
import { countDays } from "./tools/count-days.ts";
import { getAgenda, needsAttention, whoIsFree } from "./tools/diary.ts";
import { conflictCheck, globalSearch } from "./tools/search.ts";
import { unbilledWork } from "./tools/unbilled.ts";

const TOOLS = [
  globalSearch,
  catchUp,
  getAgenda,
  conflictCheck,
  needsAttention,
  whoIsFree,
  unbilledWork,
  countDays,
  askNotes,
];

/** A brain loads these too, so what runs them is kept apart, in `reads/`. */
export const digestTools = (schema: Schema): Tool[] => TOOLS.map((tool) => tool(schema));
