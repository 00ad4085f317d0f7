import type { Accounting, Context } from "../../contracts/context.ts";
import { describeIssues } from "../../contracts/errors.ts";
import type { ToolIntent } from "../../contracts/tools.ts";
import { type Catalog, findTool } from "../catalog/catalog.ts";
import { isGranted } from "../catalog/tool.ts";
import { leavesOf, same } from "./json.ts";
import { chosenOptions, withoutOrigin } from "./origin.ts";

/** A call is granted, fits its schema, and names only what the user named. */
export function checkIntent(intent: ToolIntent, context: Context, catalog: Catalog): string[] {
  const { name, params } = intent;
  const tool = findTool(catalog, name);
  if (!tool || !isGranted(tool, context.granted_permissions)) return [`"${name}" is not among the available tools.`];
  const { error } = tool.parameters.safeParse(params);
  if (error) return [`The parameters do not fit ${name}: ${describeIssues(error)}`];
  if (!isGranted(tool, context.granted_permissions, params))
    return ["This user may not read a record that those parameters reach."];
  return withoutOrigin(intent, context, catalog).map(
    ({ text }) => `The user did not name or choose "${text}". Pass a name exactly as it was typed.`,
  );
}

/** A choice changes the name that was asked about, and nothing else in the question. */
export function checkChoice({ name, params }: ToolIntent, context: Context): string[] {
  const chosen = chosenOptions(context);
  const about = context.open_question?.about;
  const objection = "The user has made a choice. Make the same call again, with its other parameters kept.";
  if (chosen.length === 0) return [];
  if (!about)
    return chosen.some(({ intent }) => intent.name === name && same(intent.params, params)) ? [] : [objection];

  const given = leavesOf(params);
  const isKept = leavesOf(about.intent.params).every(({ path, value }) =>
    given.some((leaf) => same(leaf.path, path) && (value === about.text || leaf.value === value)),
  );
  return name === about.intent.name && isKept ? [] : [objection];
}

/** The answer repeats the accounting, so it may hold only the user's words and the call's own parameters. */
export function checkAccounting(
  { params }: ToolIntent,
  { cited = [], set_aside = [], claimed = [] }: Accounting,
  context: Context,
): string[] {
  const keys = leavesOf(params).flatMap(({ path }) => path);
  return [
    ...checkQuoted([...cited.map(({ words }) => words), ...set_aside, ...claimed], context),
    ...cited
      .filter(({ param }) => !param.split(".").every((key) => keys.includes(key)))
      .map(({ param }) => `Words are cited for "${param}", which is not a parameter of this call.`),
  ];
}

export const checkQuoted = (quotations: string[], { message }: Context): string[] =>
  quotations
    .filter((quoted) => !message.includes(quoted))
    .map((quoted) => `Quote only the user's own words. They did not type "${quoted}".`);
