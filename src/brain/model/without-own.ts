import { OWN_PREFIX } from "../../contracts/own.ts";
import type { Planner } from "../planner.ts";

const OWN_NAME = new RegExp(`(?<![a-z0-9])${OWN_PREFIX}`);
const namesOwn = (value: unknown): boolean => OWN_NAME.test(JSON.stringify(value ?? null));

/**
 * For private mode. What a firm calls its own fields and record types was read from the database too, so the planner
 * is shown no call and no page that names one.
 */
export const withoutOwn = (planner: Planner): Planner => ({
  name: planner.name,
  plan(context, planning) {
    const { history, open_question, current_context } = context;
    // A follow-up on a call that it cannot see would lose that call's conditions.
    if ([history.at(-1)?.intent, open_question, current_context.page].some(namesOwn))
      return { action: "abstain", refusal: { reason: "gave_up" } };
    return planner.plan(
      { ...context, own: undefined, history: history.filter(({ intent }) => !namesOwn(intent)) },
      planning,
    );
  },
});
