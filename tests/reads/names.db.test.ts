import { beforeAll, expect, test } from "vitest";
import { toolIntent } from "../../src/contracts/tools.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { brokerOn, converse, insertRows, shownText } from "./support.ts";

const db = useDatabase();

beforeAll(() => {
  const patels = [..."ABCDEFGHIJKL"].map((letter) => [`patel-${letter}`, `Patel ${letter}orvan Works`, "Rajkot"]);
  const clients = [
    ["ram", "राम ट्रेडर्स", "Kanpur"],
    ["rama", "रामा ट्रेडर्स", "Kanpur"],
    ["holdings", "Acme Corp Holdings", "Pune"],
    ["cafe", "Café Müller", "Goa"],
    ["twin-1", "Anil Gupta", "Indore"],
    ["twin-2", "Anil Gupta", "Indore"],
    ...patels,
  ];
  return insertRows(db(), 1, { clients: clients.map(([id, name, city]) => ({ id, name, city })) });
});

/** One id, "none", or the ids that are offered after "which" or "near". */
async function meaningOf(field: string, text: string, user = USERS.partner) {
  const { outcome, result, choices } = await brokerOn(db()).callTool(
    user,
    toolIntent("query_invoices", { [field]: text }),
  );
  if (outcome === "executed") return result.names[0]?.id ?? "none";
  return [result.misspelt ? "near" : "which", ...choices.map(({ id }) => id)].join(" ");
}

test.each([
  ["client_id", "Acme Corp", "cl-100"],
  ["client_id", "ACME CORPORATION", "cl-100"],
  ["client_id", "cl-100", "cl-100"],
  ["client_id", "Acme", "which cl-100 holdings"],
  ["client_id", "holdings acme", "holdings"],
  ["client_id", "M/s. Lotus Hotels Private Limited", "cl-505"],
  ["client_id", "Sharma and Company", "cl-101"],
  ["client_id", "cafe muller", "cafe"],
  ["client_id", "राम ट्रेडर्स", "ram"],
  ["client_id", "रामा", "rama"],
  ["client_id", "Sharma", "which cl-202 cl-101"],
  ["client_id", "Sharma, Delhi", "cl-202"],
  ["client_id", "Sharma Mumbai", "cl-101"],
  ["client_id", "Anil Gupta", "which twin-1 twin-2"],
  ["client_id", "Zenth Pharma", "near cl-404"],
  ["client_id", "Lotsu Hotels", "near cl-505"],
  ["client_id", "Quillon", "none"],
  ["client_id", "%", "none"],
  ["client_id", "Sharma Textiles", "none"],
  ["client_id", "cl-303", "none"],
  ["client_id", "Hooghly Jute Mills", "none"],
  ["matter_id", "in 2025 0001", "m-1"],
  ["matter_id", "C.S. 101 of 2025", "m-1"],
  ["matter_id", "Acme vs Kiran Steel", "m-4"],
  ["matter_id", "Helix Labs", "m-8"],
  ["matter_id", "IN-2025-0003", "none"],
  ["matter_id", "CS/101/2026", "none"],
  ["invoice_id", "inv 1001", "i-1"],
  ["invoice_id", "INV-100", "none"],
  ["lawyer_id", "me", "u-2"],
  ["lawyer_id", "Sana", "which u-4 u-3"],
  ["lawyer_id", "Qureshi", "u-3"],
  ["lawyer_id", "Vikrum", "near u-2"],
  ["lawyer_id", "Tara Bose", "none"],
])("as %s, %s is %s", async (field, text, meaning) => {
  expect(await meaningOf(field, text)).toBe(meaning);
});

test("the candidates are those that the asker may see", async () => {
  expect(await meaningOf("client_id", "Sharma", USERS.senior)).toBe("which cl-202 cl-101 cl-303");
});

test("namesakes get labels that differ", async () => {
  const { choices } = await converse(db(), USERS.partner, "matters for Anil Gupta");
  expect(new Set(choices.map(({ label }) => label)).size).toBe(2);
});

test("of more than ten candidates ten are shown, and more words reach the rest", async () => {
  const asked = await converse(db(), USERS.partner, "matters for Patel");
  expect(asked.choices.map(({ id }) => id.at(-1)).join("")).toBe("ABCDEFGHIJ");
  expect(shownText(asked)).toMatch(/\b12\b/);
  const answered = await converse(db(), USERS.partner, ["matters for Patel", "Lorvan"]);
  expect(answered.tool_results.at(-1).params).toEqual({ client_id: "patel-L" });
});

test("a choice outlives a slip in answering it", async () => {
  const messages = ["matters for Sharma", "the indivdiual", "the individual"];
  expect((await converse(db(), USERS.partner, messages.slice(0, 2))).kind).not.toBe("refuse");
  expect((await converse(db(), USERS.partner, messages)).kind).toBe("answer");
});

test("a choice, typed or clicked, keeps the question's other conditions", async () => {
  for (const answer of [{ message: "the Mumbai one, Sharma & Co" }, { choice_id: "cl-101" }]) {
    const { conversation_id } = await converse(db(), USERS.partner, "closed matters for Sharma");
    const reply = await brokerOn(db()).takeTurn(USERS.partner, { conversation_id, ...answer });
    expect(reply.tool_results.at(-1).params).toEqual({ client_id: "cl-101", status: "closed" });
  }
});

test("a reply that fits several asks again among those, and a new question drops the open one", async () => {
  const again = await converse(db(), USERS.senior, ["matters for Sharma", "the company"]);
  expect(again.choices.map(({ id }) => id)).toEqual(["cl-101", "cl-303"]);
  const fresh = await converse(db(), USERS.senior, ["matters for Sharma", "clients in Mumbai"]);
  expect(fresh.tool_results.at(-1)).toMatchObject({ tool: "query_clients", result: { count: 2 } });
});
