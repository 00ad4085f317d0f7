import { describe, expect, test } from "vitest";
import { align } from "../../src/brain/parser/align.ts";
import { labelOf } from "../../src/brain/parser/labels.ts";
import { partsOf } from "../../src/brain/parser/params.ts";
import { hear } from "../../src/brain/parser/parser.ts";
import { isTurnedRound } from "../../src/brain/parser/polarity.ts";
import { requestsFor } from "../../src/practice/requests.ts";
import { parserBrain } from "../reads/support.ts";
import { CATALOG, SCHEMA } from "../support/schema.ts";
import { contextOf } from "./support.ts";

const requests = requestsFor(SCHEMA);
const heard = (message: string) => hear(contextOf(message, "Acme Corp"), CATALOG, requests);

describe("a denial", () => {
  const denied = (message: string) => {
    const { whole } = heard(message);
    return whole.denials.flatMap(({ scope }) => scope.map((unit) => whole.textOf(unit))).join(" ");
  };

  test.each([
    ["matters not in Supreme Court for Acme Corp", "in Supreme Court"],
    ["invoices that aren't overdue, for Acme Corp", "overdue"],
    ["matters other than closed or on hold ones", "closed on hold"],
    ["billing with the exception of tax matters", "tax"],
    ["hearings on any day but Friday", "Friday"],
    ["tax matters, closed ones aside", "ones closed"],
    ["Pune ko chhodkar clients", "Pune"],
    ["Don't show the closed ones", "show the closed"],
    ["tasks not assigned and not overdue", "assigned overdue"],
    ["receipts net of TDS for February", "TDS"],
    ["files no longer open", "open"],
    ["matters not closed in June", "closed June"],
    ["hearings where I am not appearing", "I appearing"],
    ["matters with no hearings in June", "hearings"],
  ])("in “%s” turns round “%s”", (message, words) => expect(denied(message)).toBe(words));

  test.each([
    "Don't we have tax matters?",
    "no, the closed ones",
    "I'm not sure what Acme Corp owes",
    "nothing but the overdue invoices",
    "clients who are not without an email",
    "matters whose case number isn't blank",
    "case no for Acme Corp",
    "overdue hua ki nahi",
    "clients with no fewer than five matters",
  ])("in “%s” turns no condition round", (message) =>
    expect(denied(message)).not.toMatch(/tax|closed|Acme|overdue|email|number|five/),
  );
});

describe("whatever the weights, a reading", () => {
  function turned(message: string, record: string, where) {
    const { whole: clause, situation } = heard(message);
    const request = requests.all.find(({ name }) => name === record);
    const parts = align({ request, parts: partsOf(SCHEMA, { where, values: {} }) }, clause, situation).map((part) => ({
      span: labelOf(clause, `${record}.${part.field}`).span,
      ...part,
    }));
    return parts.filter((part) => isTurnedRound(part, { clause, parts, request })).map(({ field }) => field);
  }

  test.each([
    ["matters not in Supreme Court", "matters", { not: { court: "Supreme Court" } }, { court: "Supreme Court" }],
    ["invoices that aren't fully paid", "invoices", { unpaid: true }, { unpaid: false }],
    ["tasks except the overdue ones", "tasks", { overdue: false }, { overdue: true }],
    [
      "invoices not overdue, for Acme Corp",
      "invoices",
      { overdue: false, client_id: "Acme Corp" },
      { overdue: false, not: { client_id: "Acme Corp" } },
    ],
  ])("of “%s” may not say the opposite", (message, record, right, opposite) => {
    expect(turned(message, record, right)).toEqual([]);
    expect(turned(message, record, opposite)).toHaveLength(1);
  });

  test.each([
    "my hearings next week that I haven't rehearsed",
    "tax matters where robes are not worn",
    "matters not in Supreme Court that I haven't rehearsed",
  ])("of “%s” is no answer, since nothing is made of its denial", async (message) =>
    expect((await parserBrain(contextOf(message))).plan.action).toBe("refuse"),
  );
});
