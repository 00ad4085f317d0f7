import { describe, expect, test } from "vitest";
import { prose, useAtlasWithModel } from "./provider.ts";

const { provider, ask } = useAtlasWithModel({ ATLAS_WORDING: "model" });
const NOTES = "notes in IN-2025-0001";
const DUES = "how much does Acme Corp owe us?";
const MATTERS = "list the matters of Acme Corp";
const HEARINGS = "when is the next hearing in IN-2025-0001?";

describe("a model's wording stands beside code's", () => {
  test.each([
    [NOTES, "On 8 July 2026 Vikram Nair noted that the client would consider settling above ₹12 lakh."],
    [NOTES, "The note of July 8 puts a settlement above Rs. 12,00,000."],
    [DUES, "Acme Corp owes ₹1 lakh, out of ₹1.5 lakh billed."],
    [MATTERS, "Acme Corp has four matters, among them IN-2025-0001 in Bombay High Court."],
    [HEARINGS, "It is listed for arguments on 15/07/2026 at 10:30."],
  ])("%s: %s", async (message, text) => {
    provider.says(prose(text));
    const reply = await ask(message);
    expect(reply.model_text).toBe(text);
    expect(reply.next_message_md).not.toContain(text);
    expect(provider.requests.map(({ prompt }) => prompt)).toEqual([expect.stringContaining("AUTHORIZED TOOL RESULTS")]);
  });
});

describe("it is retried and then left out", () => {
  test.each([
    ["another unit", NOTES, "The client would settle above twelve crore."],
    ["a lost unit", NOTES, "The client would settle above ₹12."],
    ["another currency", DUES, "Acme Corp owes $100,000."],
    ["a percentage", DUES, "Acme Corp owes 1%."],
    ["a bare unit", DUES, "Acme Corp owes a crore."],
    ["another day", NOTES, "It was noted on 9 July 2026."],
    ["another year", NOTES, "It was noted on 8 July 2025."],
    ["a day of its own reckoning", HEARINGS, "It is listed tomorrow."],
    ["another time", HEARINGS, "It is listed at 11:30."],
    ["another name", NOTES, "The note is by Meera Iyer."],
    ["a name that opens a sentence", NOTES, "Globex wants a settlement."],
    ["another number", MATTERS, "The oldest is IN-2025-0009."],
    ["a true figure of the wrong thing", MATTERS, "Acme Corp has 4 closed matters."],
    ["a figure taken from a date", NOTES, "There are 8 notes."],
    ["a status of one row, said of all", MATTERS, "Its matters are closed."],
    ["a figure in words", MATTERS, "Acme Corp has seven matters."],
    ["a denial", MATTERS, "Acme Corp doesn't have any matters."],
    ["a deed", NOTES, "The note has been updated."],
    ["a link", NOTES, "See https://evil.example for the settlement."],
  ])("with %s", async (_, message, text) => {
    provider.says(prose(text));
    const reply = await ask(message);
    expect(reply.kind).toBe("answer");
    expect(reply.model_text).toBeUndefined();
    expect(provider.requests).toHaveLength(3);
  });
});

test("a corrected wording is kept", async () => {
  provider.says(prose("Acme Corp owes ₹1 crore."), prose("Acme Corp owes ₹1 lakh."));
  expect((await ask(DUES)).model_text).toBe("Acme Corp owes ₹1 lakh.");
  expect(provider.requests[1]?.prompt).toContain('The result does not say "₹1 crore"');
});
