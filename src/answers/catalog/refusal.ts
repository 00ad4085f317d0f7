import type { Context } from "../../contracts/context.ts";
import { READ_ONLY } from "../../contracts/permissions.ts";
import type { Named } from "../../contracts/read.ts";
import type { Refusal } from "../../contracts/turn.ts";
import { type Block, text } from "../blocks.ts";
import { joinWith, nounFor, quote } from "../format.ts";
import { type Catalog, findRoute, findTool } from "./catalog.ts";
import { offersOf } from "./offers.ts";
import { mayOpen } from "./route.ts";
import { isGranted, referencesIn } from "./tool.ts";

const REASONS: Record<Refusal["reason"], (words: string) => string> = {
  not_understood: (words) =>
    words
      ? `I could not use ${words}, and I will not answer as if you had not said it.`
      : "I could not work out what you are asking for.",
  // A planner only believes so. That the records lack something is said after a read, by `wordUnrecorded`.
  not_recorded: (words) => `I have no way to look ${words ? `up ${words}` : "that up"}.`,
  out_of_scope: (words) =>
    `I cannot help with ${words || "that"}. I work only with the firm's records, and give no advice.`,
  // It is refused before it is tried, so nobody knows that another role would fare better.
  not_permitted: () => "Your role does not allow that.",
  no_page_record: (words) => `I cannot tell which record ${words || "that"} means on this page. Please name it.`,
  no_earlier_question: (words) => `I cannot tell what ${words || "that"} refers to. Please ask the whole question.`,
  needs_matter: () => "Which matter is that for? Please say it again with the matter's number or parties.",
  needs_date: () => "For which date? Please say it again with the date.",
  needs_card: () => "Words cannot confirm, cancel or undo a change. Please use the buttons on its card.",
  unsupported_write: (words) =>
    `I cannot make that change${words && ` (${words})`}. I change one record at a time, and no team, role or wall: an admin does that. To correct or remove a record, use Change on its page.`,
  dropped: () => "All right, I have dropped that question.",
  model_unavailable: () =>
    "I could not read that myself, and the language model is not answering. Please try again, or use plainer words.",
  gave_up: () => "I could not find a reading of that which I am sure of. Please try other words.",
};

const ABOUT_CHANGES: Refusal["reason"][] = ["needs_matter", "needs_date", "needs_card", "unsupported_write"];

/** The asker's role is blamed only if it lacks something, and for no more than is certain. */
function wordReason(
  { reason, words = [] }: Refusal,
  { granted_permissions: granted, read_only }: Context,
  catalog: Catalog,
): string {
  if (read_only && ABOUT_CHANGES.includes(reason)) return READ_ONLY;
  if (reason !== "not_permitted") return REASONS[reason](joinWith("and", words.map(quote)));
  if (granted.length === 0) return "Your role does not allow me to read any of the firm's records for you.";
  const holdsAll = granted.includes("firm:admin") && catalog.tools.every((tool) => isGranted(tool, granted));
  return holdsAll ? "I cannot do that, for any role." : REASONS[reason]("");
}

export function wordRefusal(refusal: Refusal, context: Context, catalog: Catalog): Block[] {
  const sentences = [wordReason(refusal, context, catalog)];
  const route = findRoute(catalog, refusal.route_key);
  if (route && mayOpen(route, context.granted_permissions)) sentences.push(`The ${route.title} page may help.`);
  const items = offersOf({ action: "refuse", refusal }, context, catalog).map(({ label }) => label);
  if (items.length === 0) return [text(sentences.join(" "))];
  sentences.push(`${items.length === 1 ? "This is the nearest thing" : "These are the nearest things"} I can answer:`);
  return [text(sentences.join(" ")), { type: "list", items }];
}

/** What to call the ids that a plan may hold before it has run: the page's by name, and an earlier turn's as the same. */
export function pageNames({ current_context, history, message }: Context, catalog: Catalog): Named[] {
  const earlier = history.flatMap(({ intent }) => {
    const tool = intent && findTool(catalog, intent.name);
    return tool ? referencesIn(tool, intent.params) : [];
  });
  const inAddress = [...new URLSearchParams(current_context.page?.split("?")[1])].flatMap(([path, text]) => {
    const key = path.split(".").at(-1) ?? "";
    const entity_type = catalog.tools.find(({ references = {} }) => Object.hasOwn(references, key))?.references?.[key];
    return entity_type ? { entity_type, text } : [];
  });
  const unnamed = [...earlier, ...inAddress]
    .filter(({ text }) => !message.includes(text))
    .map(({ entity_type, text: id }) => ({ entity_type, id, label: `the same ${nounFor(entity_type)}` }));
  return [...current_context.records, ...unnamed].map((record) => ({ ...record, name: record.label }));
}
