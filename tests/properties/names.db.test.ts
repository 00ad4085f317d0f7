import fc from "fast-check";
import sql from "sql-template-tag";
import { expect, test } from "vitest";
import { nameWords, numberKey } from "../../src/language/words.ts";
import { useDatabase } from "../support/database.ts";
import { runs } from "./runs.ts";

const db = useDatabase({ fixture: false });

const inCode = (text: string) => ({ text, words: nameWords(text).join(" "), number: numberKey(text) });
const inSql = (texts: string[]) =>
  db().asOwner((tx) =>
    tx.rows(sql`select text, name_text(text) as words, number_key(text) as number
                from unnest(${texts}::text[]) with ordinality given (text, place) order by place`),
  );

const WORDS =
  `Acme R. K. M/s M/s. m/s & and AND Limited Ltd. Private (Pvt.) Company Co. Corporation vs. Versus v D'Souza Sana's Sana’s
  SANA'S Jones' Müller Mu\u0308ller Société Ørsted Łódź İzmir Straße ＡＢＣ ﬁrm राम रामा शर्मा क़ानून श्\u200dरी । முருகன் ਸਿੰਘ خان 株式会社 Иванов
  W.P.(C) 1078 of 2024 007 १२३ 7-Eleven a_b @ ₹ “Om” – 😀`.split(/\s+/);
const GAPS = [" ", " ", " ", "  ", ", ", "-", "/", ".", "\t", "\n", "\u00a0", " ("];
const name = fc
  .array(fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom(...GAPS)), { maxLength: 6 })
  .map((parts) => parts.flat().join(""));

test("names and numbers are compared in code as they are in SQL", async () => {
  const texts = fc.sample(name, runs(3000));
  const differing = (await inSql(texts))
    .map((stored) => ({ stored, typed: inCode(stored.text) }))
    .filter(({ stored, typed }) => stored.words !== typed.words || stored.number !== typed.number);
  expect(differing.slice(0, 5)).toEqual([]);
});

test.each([
  ["words", "M/s. Sharma & Company Private Limited", "sharma and co pvt. ltd.", true],
  ["words", "Société Müller", "societe muller", true],
  ["words", "D’Souza's", "DSouza", true],
  ["words", "राम", "रामा", false],
  ["words", "முருகன்", "மரகன", false],
  ["number", "W.P. 1078 of 2024", "WP/1078/2024", true],
  ["number", "CS/1/12", "CS/11/2", false],
])("as %s, %s and %s are the same: %s", async (key, one, other, isSame) => {
  const [first, second] = await inSql([one, other]);
  expect([first, second]).toEqual([inCode(one), inCode(other)]);
  expect(first[key] === second[key]).toBe(isSame);
});
