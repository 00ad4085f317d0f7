import type { Catalog } from "../../answers/catalog/catalog.ts";
import { matchRoute } from "../../answers/catalog/route.ts";
import type { Context, Question } from "../../contracts/context.ts";
import type { Choice } from "../../contracts/read.ts";
import type { ToolIntent, ToolResult } from "../../contracts/tools.ts";
import { WEEKDAYS, weekdayOf } from "../../language/calendar.ts";
import { abridged, type Detail } from "./budget.ts";
import type { Lens } from "./lens.ts";
import type { Briefing } from "./prompt.ts";

export const RESULTS_HEADING = "AUTHORIZED TOOL RESULTS";
const AFTER_A_STEP = "If the last result answers the message, leave tool_name null. Otherwise make the next call.";

/** The part of the prompt that changes with each message. All text in it is JSON, so none can pass for a heading. */
export function situation(
  context: Context,
  { routes }: Catalog,
  lens: Lens,
  detail: Detail & Pick<Briefing, "isListed">,
): string {
  const { today, history, open_question, tool_results, current_context } = context;
  const call = (intent: ToolIntent): object => ({ tool_name: intent.name, tool_params: lens.params(intent.params) });
  const choice = ({ entity_type, id, label }: Choice): Choice => ({
    entity_type,
    id: lens.value(id, entity_type),
    label: lens.value(label, "label"),
  });
  const asked = ({ about, options }: Question): object => ({
    ...(about && { tool: about.intent.name, params: lens.params(about.intent.params) }),
    outcome: "needs_clarification" satisfies ToolResult["outcome"],
    choices: options.map((option) => ({ ...choice(option.choice), ...(!about && call(option.intent)) })),
  });

  const message = lens.message();
  const route = matchRoute(routes, current_context.page)?.route;
  const search = [...new URLSearchParams(current_context.page?.split("?")[1])];
  const page = route && {
    page: route.key,
    records: nonEmpty(current_context.records.map(choice)),
    filters: nonEmpty(search.map(([key, value]) => lens.params({ [key]: value }))),
  };
  const earlier = history.slice(-Math.max(1, detail.items)).flatMap(({ message: said, intent }) => {
    const turn = {
      ...(lens.showsEarlierWords && { message: said.slice(0, detail.characters) }),
      ...(intent && call(intent)),
    };
    return Object.keys(turn).length ? [turn] : [];
  });
  const results = [
    ...(open_question ? [asked(open_question)] : []),
    ...tool_results.map((result) => abridged(lens.result(result), detail)),
  ];
  const categories = Object.entries(lens.categories() ?? {})
    .filter(([field]) => detail.isListed(field) && detail.items > 0)
    .map(([field, values]) => [field, abridged(values, detail)]);

  const sections: [heading: string, content: unknown][] = [
    ["CATEGORIES", nonEmpty(categories) && Object.fromEntries(categories)],
    ["TODAY", `${WEEKDAYS[weekdayOf(today) - 1]} ${today}`],
    ["PAGE", page],
    ["EARLIER", nonEmpty(earlier)],
    [RESULTS_HEADING, nonEmpty(results)],
    ["NOTES", nonEmpty([...lens.hints, ...(tool_results.length ? [AFTER_A_STEP] : [])])],
    ["MESSAGE", message],
  ];
  return sections
    .filter(([, content]) => content !== undefined)
    .map(([heading, content]) => `${heading}\n${JSON.stringify(content)}`)
    .join("\n\n");
}

const nonEmpty = <Item>(items: Item[]): Item[] | undefined => (items.length ? items : undefined);
