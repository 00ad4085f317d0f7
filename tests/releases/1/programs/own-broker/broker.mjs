// The product's side: it holds the data and the user's authority, and trusts nothing that the brain says.
import { acceptTurn, Context } from "atlas-dock";
import { brain } from "./brain.mjs";
import { catalog } from "./catalog.mjs";

const MEMBERS = [
  { id: "m-1", name: "Asha Rao", titles: ["Malgudi Days", "The Hungry Tide"] },
  { id: "m-2", name: "Kiran Rao", titles: ["Gitanjali"] },
  { id: "m-3", name: "Tom Mathew", titles: [] },
];

/**
 * @param {import("atlas-dock").ToolIntent} intent
 * @returns {import("atlas-dock").ToolResult}
 */
function listLoans({ name: tool, params }) {
  const text = String(params.member_id);
  const found = MEMBERS.filter(
    ({ id, name }) => id === text || ` ${name} `.toLowerCase().includes(` ${text.toLowerCase()} `),
  );
  if (found.length > 1) {
    const choices = found.map(({ id, name }) => ({ entity_type: "member", id, label: name }));
    const result = { entity_type: "member", text, total: found.length, misspelt: false };
    return { tool, params, outcome: "needs_clarification", result, choices };
  }
  const { name = null, titles = [] } = found[0] ?? {};
  return { tool, params, outcome: "executed", result: { member: name, count: titles.length, titles } };
}

/**
 * One message, or one click on a choice that `last` offered, to its reply.
 * @param {string[]} granted_permissions
 * @param {{ message?: string, choice_id?: string }} request
 * @param {import("atlas-dock").Turn} [last]
 */
export async function takeTurn(granted_permissions, { message = "", choice_id }, last) {
  const open_question = last?.plan.action === "ask" ? last.plan.question : undefined;
  const today = new Date().toISOString().slice(0, 10);
  const context = Context.parse({ message, choice_id, open_question, today, granted_permissions });
  for (;;) {
    // Runs the guards again, so a call is granted and fits its schema. They also end this loop.
    const { turn } = acceptTurn(await brain(context), context, catalog);
    const [intent] = turn.tool_intents;
    if (!intent) return turn;
    context.tool_results.push(listLoans(intent));
  }
}
