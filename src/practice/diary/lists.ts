import { randomUUID } from "node:crypto";
import { quote } from "../../answers/format.ts";
import type { Session } from "../../broker/session.ts";
import type { DeadlineRule, Holiday } from "../../contracts/court.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { appendAudit } from "../../store/audit-log.ts";
import { DEADLINE_RULES, HOLIDAYS, type KeptList } from "../../store/court.ts";
import { wordRule } from "../tasks/counting.ts";
import { holidayDays, holidayName } from "./holidays.ts";

// The firm's holidays and deadline rules. These give the reason for a refusal, and the policies are what stops a write.

const MOST_ITEMS = 2000;

interface Wording<Item> {
  noun: string;
  describe(item: Item): string;
  /** Why a second of its kind is refused. */
  taken: string;
}

function keeping<Item extends { id: string }>(list: KeptList<Item>, { noun, describe, taken }: Wording<Item>) {
  function assertMay({ authority }: Session, permission: string, verb: string): void {
    if (!authority.permissions.some((held) => held === permission))
      throw new AtlasError("forbidden", `Your role does not allow you to ${verb} the firm's ${noun}s.`);
  }
  const audit = ({ tx, authority }: Session, verb: string, item: Item): Promise<void> =>
    appendAudit(tx, authority, [
      { action: "diary", outcome: "executed", detail: { summary: `${verb} the ${noun} ${describe(item)}` } },
    ]);

  return {
    read(session: Session): Promise<Item[]> {
      assertMay(session, "matters:read", "see");
      return list.read(session.tx);
    },
    async add(session: Session, values: Omit<Item, "id">): Promise<Item> {
      assertMay(session, "matters:write", "change");
      if ((await list.read(session.tx)).length >= MOST_ITEMS)
        throw new AtlasError("conflict", `A firm can keep ${MOST_ITEMS} ${noun}s. Remove an old one first.`);
      const item = { ...values, id: randomUUID() } as Item;
      if (!(await list.insert(session.tx, item))) throw new AtlasError("conflict", taken);
      await audit(session, "Added", item);
      return item;
    },
    async remove(session: Session, id: string): Promise<{ removed: true }> {
      assertMay(session, "matters:write", "change");
      const item = await list.remove(session.tx, id);
      if (!item) throw new AtlasError("not_found", `There is no such ${noun}.`);
      await audit(session, "Removed", item);
      return { removed: true };
    },
  };
}

export const holidays = keeping<Holiday>(HOLIDAYS, {
  noun: "holiday",
  describe: (holiday) => `${quote(holidayName(holiday))}, ${holidayDays(holiday)}`,
  taken: "Those days are on the list already.",
});

export const deadlineRules = keeping<DeadlineRule>(DEADLINE_RULES, {
  noun: "deadline rule",
  describe: (rule) => `${quote(rule.name)}: ${wordRule(rule)}`,
  taken: "There is a rule of that name already. Remove it first, or give this one another name.",
});
