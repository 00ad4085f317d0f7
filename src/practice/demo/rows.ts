import { CLIENTS } from "./people.ts";

export type Row = Record<string, string>;
export type Calendar = (daysFromToday: number) => string;

export const cycle = <Item>(items: readonly Item[], index: number): Item => items[index % items.length] as Item;

/** The clients take turns, so that matter numbers interleave as they do in a real register. */
export const CLIENT_OF_MATTER = Array.from({ length: Math.max(...CLIENTS.map(({ matters }) => matters)) }, (_, round) =>
  CLIENTS.filter(({ matters }) => matters > round).map(({ client }) => client),
).flat();

/** How many days ago the matter was opened. */
export const ageOf = (index: number): number => 20 + (CLIENT_OF_MATTER.length - 1 - index) * 13;

export const numbered = (prefix: string, rows: Row[]): Row[] =>
  rows.map((row, at) => ({ id: `${prefix}-${at + 1}`, ...row }));
