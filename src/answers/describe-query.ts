import type { Query } from "../contracts/query.ts";
import type { Named } from "../contracts/read.ts";
import type { RecordType } from "../schema/declaration.ts";
import { fieldOf, findField, isOwn, recordNamed, type Schema } from "../schema/schema.ts";
import { formatFigure, joinWith } from "./format.ts";
import { describeBounds, describeConditions, describeFigure } from "./reading.ts";

/** All of a query, as a noun phrase, so that two queries which differ are told apart. */
export function describeQuery(schema: Schema, query: Query, names: Named[]): string {
  const { measure, having, show = [] } = query;
  const record = recordNamed(schema, query.record);
  const facts = show.map((name) => labelOf(record, name));
  return [
    describeAsked(schema, record, query, names),
    having && `where that is ${describeBounds(having, (bound) => formatFigure(record, measure, bound))}`,
    describeOrder(record, query),
    facts.length > 0 && `with ${joinWith("and", facts)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

function describeAsked(schema: Schema, record: RecordType, query: Query, names: Named[]): string {
  const { groupBy, period, share, compare, average } = query;
  const whole = describeFigure(schema, query, names);
  if (share) return `${describeFigure(schema, { ...query, ...share }, names)}, as a share of ${whole}`;
  const figure = query.measure === "count" ? `the number of ${whole}` : whole;
  const sides = compare?.map((side) => describeConditions(schema, record, side, names));
  if (sides) return `${figure}, comparing those ${joinWith("and", sides)}`;
  if (!groupBy) return figure;
  const by = period ? `${period.replace("_", " ")} (${labelOf(record, groupBy)})` : labelOf(record, groupBy);
  return `${figure} ${average ? "for the average" : "by"} ${by}`;
}

function describeOrder(record: RecordType, { sort, limit }: Query): string | undefined {
  if (!sort) return limit ? `only the first ${limit}` : undefined;
  const field = findField(record, sort.field);
  const [low, high] = field?.type === "date" || field?.type === "time" ? ["earliest", "latest"] : ["lowest", "highest"];
  const end = sort.direction === "asc" ? low : high;
  const by = field ? ` by ${labelOf(record, sort.field)}` : "";
  return limit ? `only the ${limit === 1 ? "" : `${limit} `}${end}${by}` : `${end} first${by}`;
}

function labelOf(record: RecordType, name: string): string {
  const { label } = fieldOf(record, name);
  return isOwn(name) || label === label.toUpperCase() ? label : label.toLowerCase();
}
