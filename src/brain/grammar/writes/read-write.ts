import { READING } from "../../../answers/catalog/question.ts";
import { pageNames } from "../../../answers/catalog/refusal.ts";
import { isGranted } from "../../../answers/catalog/tool.ts";
import type { Context } from "../../../contracts/context.ts";
import { type ToolIntent, toolIntent } from "../../../contracts/tools.ts";
import type { Plan, Refusal } from "../../../contracts/turn.ts";
import { MOST_WORDS } from "../../../language/tagging/tag.ts";
import { proposeOperation } from "../../../practice/diary/tool.ts";
import type { Abstention } from "../../planner.ts";
import { catalog } from "../schema.ts";
import type { Frame, Request } from "./frame.ts";
import { addHearing } from "./frames/add-hearing.ts";
import { addTask } from "./frames/add-task.ts";
import { completeTask, reassignTask, rescheduleTask } from "./frames/change-task.ts";
import { addNote } from "./frames/note.ts";
import { recordOutcome } from "./frames/outcome.ts";
import { setStatus } from "./frames/status.ts";
import { maybe, occursIn, type Reading, type Slots, seq, startsAt, tile, when } from "./rules.ts";
import { Sentence } from "./sentence.ts";
import { matterMeant, pageMatter } from "./subject.ts";
import { answersACard, refusalOfUnread } from "./unread.ts";
import { COURTESY } from "./vocabulary.ts";

const FRAMES: Frame[] = [
  addNote,
  addTask,
  completeTask,
  reassignTask,
  rescheduleTask,
  addHearing,
  recordOutcome,
  setStatus,
];
/** "Is matter mein" is Hindi for "in this matter". */
const INVERTED = seq(
  maybe(COURTESY),
  "is, was, has, have we",
  when((_, { tokens }, at) => !/^(mein|me|ki|ka|ko|pe)$/.test(tokens[at + 1]?.key ?? "")),
);
/** Most messages are, and are spared the work. */
const PLAINLY_A_QUESTION = /^\W*(how|which|what|whats|who|whose|where|why|show|any|are|does|did|total|count)\s/i;
const TIE = 0.01;

const refuse = (refusal: Refusal): Plan => ({ action: "refuse", refusal });
const abstain = (refusal: Refusal): Abstention => ({ action: "abstain", refusal });

/** Reads a request to change something. Undefined for any other message. */
export function readWrite(context: Context): Plan | Abstention | undefined {
  if (PLAINLY_A_QUESTION.test(context.message)) return undefined;
  const sentence = new Sentence(context);
  if (answersACard(sentence)) return refuse({ reason: "needs_card" });
  const plan = bestPlan(sentence) ?? planForUnread(sentence);
  return plan && !isGranted(proposeOperation, context.granted_permissions) ? refuse({ reason: "not_permitted" }) : plan;
}

function planForUnread(sentence: Sentence): Plan | Abstention | undefined {
  const refusal = refusalOfUnread(sentence);
  return refusal && (refusal.reason === "unsupported_write" ? refuse(refusal) : abstain(refusal));
}

function bestPlan(sentence: Sentence): Plan | Abstention | undefined {
  const readings = (sentence.tokens.length > MOST_WORDS ? [addNote] : FRAMES)
    .filter(({ trigger }) => occursIn(sentence, trigger))
    .flatMap((frame) => tile(sentence, frame.pieces).map((reading) => ({ frame, ...reading })))
    .sort((a, b) => a.cost - b.cost);
  let best: { cost: number; plan: Plan | Abstention } | undefined;
  for (const { frame, ...reading } of readings) {
    if (best && reading.cost > best.cost + TIE) break;
    const plan = planOf(frame, reading, sentence);
    if (plan && best && JSON.stringify(plan) !== JSON.stringify(best.plan)) return abstain({ reason: "gave_up" });
    best ??= plan && { cost: reading.cost, plan };
  }
  return best?.plan;
}

function planOf(frame: Frame, { slots }: Reading, sentence: Sentence): Plan | Abstention | undefined {
  const request = frame.build(slots, sentence);
  if (!request) return undefined;
  const ownWords = frame === addNote && slots.opener === "mark" && slots.text ? sentence.typed(slots.text) : "";
  const mayBeAQuestion =
    startsAt(sentence, INVERTED, 0) || sentence.context.message.replace(ownWords, "").includes("?");
  if (mayBeAQuestion && !slots.commands) return undefined;
  if ("reason" in request) return abstain(request);

  const matter_id = matterFor(request, slots, sentence);
  const lacksMatter = !matter_id && (!request.params.task_id || slots.pointer);
  if (lacksMatter)
    return slots.commands || slots.opener || slots.pointer ? abstain({ reason: "needs_matter" }) : undefined;

  const intents = (slots.days ?? [undefined]).map((day) =>
    intentOf({ ...request.params, matter_id, ...(day && request.dayParam && { [request.dayParam]: day }) }),
  );
  const [intent, ...others] = intents;
  if (!intent || !proposeOperation.parameters.safeParse(intent.params).success) return abstain({ reason: "gave_up" });
  if (others.length) return askWhich(intents, sentence.context);
  return { action: "fetch", intent, ...(slots.aside && { accounting: { set_aside: [sentence.typed(slots.aside)] } }) };
}

/** An existing task can be found without its matter, so only the page narrows the search for one. */
function matterFor({ params }: Request, slots: Slots, sentence: Sentence): string | undefined {
  if (!params.task_id) return matterMeant(slots, sentence);
  if (slots.matter || slots.pointer) return matterMeant(slots, sentence);
  return params.matter_id ?? pageMatter(sentence.context)?.id;
}

const intentOf = (params: object): ToolIntent =>
  toolIntent(
    proposeOperation.name,
    Object.fromEntries(Object.entries(params).filter(([, value]) => value !== undefined)),
  );

function askWhich(intents: ToolIntent[], context: Context): Plan {
  const options = intents.map((intent, index) => ({
    intent,
    choice: {
      entity_type: READING,
      id: `reading-${index + 1}`,
      label: proposeOperation.describe(intent.params, pageNames(context, catalog())),
    },
  }));
  return { action: "ask", question: { options } };
}
