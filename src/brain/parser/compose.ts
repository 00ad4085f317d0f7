import type { Request } from "../../answers/catalog/request.ts";
import type { Choose } from "./choice.ts";
import type { Clause } from "./clause.ts";
import { Draft, type Situation } from "./draft.ts";
import type { Reading } from "./reading.ts";
import { countTodayToo, keepThemAll, startToday } from "./steps/ahead.ts";
import { placeAnchors } from "./steps/anchors.ts";
import { carryOver, pointAtPage } from "./steps/context.ts";
import { settleFields } from "./steps/fields.ts";
import { chooseRequest, setFrame } from "./steps/frame.ts";
import { joinConditions, shapeQuestion } from "./steps/shape.ts";
import { fileByItsText, keepTexts } from "./steps/texts.ts";

/** The whole grammar. Each step is typed on kinds of field, and offers only what the request has a slot for. */
const STEPS = [
  setFrame,
  keepTexts,
  placeAnchors,
  pointAtPage,
  shapeQuestion,
  settleFields,
  carryOver,
  joinConditions,
  startToday,
  countTodayToo,
  keepThemAll,
  fileByItsText,
];

/** One reading of a clause. Which one is up to `choose`. */
export function compose(clause: Clause, situation: Situation, requests: Request[], choose: Choose): Reading {
  const draft = new Draft(clause, situation, chooseRequest(clause, situation, requests, choose), choose);
  for (const step of STEPS) step(draft);
  return { request: draft.request, parts: draft.parts, follows: draft.earlier !== undefined };
}
