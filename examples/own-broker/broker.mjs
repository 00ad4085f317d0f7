// The product's side: it holds the data and the user's authority, and trusts nothing that the brain says.
import { acceptTurn, Context } from "atlas-dock";
import { brain, guards } from "./brain.mjs";
import { find, MEMBERS, TODAY } from "./database.mjs";
import { reader } from "./records.mjs";

const { catalog, queryOf } = reader;

/** @param {string} text */
const membersCalled = (text) =>
  MEMBERS.filter(({ id, name }) => id === text || ` ${name} `.toLowerCase().includes(` ${text.toLowerCase()} `));

/**
 * Each run of one or two words that could name a member.
 * @param {string} message
 */
const mentionsIn = (message) =>
  [...message.matchAll(/\b(?=(\w+)( \w+)?)/g)].flatMap(({ 1: word, 2: next, index: start }) =>
    [word, ...(next ? [word + next] : [])].flatMap((text) => {
      const found = membersCalled(text);
      const match = text.includes(" ") ? "whole" : "part";
      return found.length
        ? { start, end: start + text.length, entity_type: "member", match, is_unique: found.length === 1 }
        : [];
    }),
  );

/**
 * Turns names into ids, or asks which is meant, and then runs the query.
 * @param {import("atlas-dock").ToolIntent} intent
 * @returns {import("atlas-dock").ToolResult}
 */
function run(intent) {
  const { name: tool, params } = intent;
  const query = queryOf(intent);
  const names = [];
  const unmatched = [];
  for (const filter of query.filters.filter(({ field, values }) => field === "member_id" && values)) {
    const ids = [];
    for (const text of filter.values ?? []) {
      const choices = membersCalled(text).map(({ id, name }) => ({ entity_type: "member", id, label: name }));
      const result = { entity_type: "member", text, total: choices.length, misspelt: false };
      if (choices.length > 1) return { tool, params, outcome: "needs_clarification", result, choices };
      const [member] = choices;
      if (member) names.push({ ...member, name: member.label });
      else unmatched.push({ entity_type: "member", text });
      ids.push(member?.id ?? text);
    }
    filter.values = ids;
  }
  const rows = find(query.record, query.filters);
  const totals =
    query.measure === "fine" ? { fine: rows.reduce((sum, { fine }) => sum + Number(fine), 0).toFixed(2) } : {};
  return {
    tool,
    params,
    outcome: "executed",
    result: { query, today: TODAY, count: rows.length, rows, totals, names, unmatched },
  };
}

/**
 * One message, or one click on a choice that `last` offered, to its reply. What it asked is added to `history`.
 * @param {string[]} granted_permissions
 * @param {{ message?: string, choice_id?: string }} request
 * @param {import("atlas-dock").Context["history"]} history
 * @param {import("atlas-dock").Turn} [last]
 */
export async function takeTurn(granted_permissions, { message = "", choice_id }, history, last) {
  const context = Context.parse({
    message,
    choice_id,
    history,
    open_question: last?.plan.action === "ask" ? last.plan.question : undefined,
    today: TODAY,
    granted_permissions,
    mentions: mentionsIn(message),
    categories: { branch: [...new Set(MEMBERS.map(({ branch }) => branch))] },
  });
  for (;;) {
    // Runs the guards again, so a call is granted, fits its schema and means what was said. They also end this loop.
    const { turn } = acceptTurn(await brain(context), context, catalog, guards);
    const [intent] = turn.tool_intents;
    if (!intent) {
      const ran = turn.kind === "answer" ? context.tool_results.at(-1) : undefined;
      history.push({ message, intent: ran && { name: ran.tool, plane: "server", params: ran.params } });
      return turn;
    }
    context.tool_results.push(run(intent));
    // So that the answer quotes any words that were set aside.
    if (turn.plan.action === "fetch") context.accounting = turn.plan.accounting;
  }
}
