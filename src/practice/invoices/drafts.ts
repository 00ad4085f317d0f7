import type { Rules } from "../../broker/writes/rulebook.ts";
import { assertNumberIsFree } from "../diary/numbers.ts";

export const INVOICE_RULES: Rules = {
  check: (change, session) => assertNumberIsFree(change, session, "'another invoice'"),
  insteadOfRemoving: "First remove its payments, and take its time and expenses off it.",
};
