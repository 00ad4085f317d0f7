import type { Rules } from "../../broker/writes/rulebook.ts";

export const TIME_RULES: Rules = {
  problems: ({ hours }) => (hours && Number(hours) <= 0 ? { hours: "Give more than 0 hours." } : undefined),
};
