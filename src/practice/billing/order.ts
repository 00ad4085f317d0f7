const NATURALLY = new Intl.Collator("en", { numeric: true });

export const naturally = (one: unknown, other: unknown): number =>
  NATURALLY.compare(String(one ?? ""), String(other ?? ""));

type Bill = Record<string, unknown>;

/** A bill with no date is older than any that has one. */
export const oldestFirst = (one: Bill, other: Bill): number =>
  naturally(one.issued_on, other.issued_on) || naturally(one.number, other.number);
