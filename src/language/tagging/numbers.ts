// Numbers that are spelt out.

const counting = (words: string, first = 1, step = 1): [string, number][] =>
  words.split(" ").map((word, at) => [word, first + at * step]);
const anyOf = (entries: [string, number][]): string => entries.map(([word]) => word).join("|");

const ONES = counting("one two three four five six seven eight nine");
const TENS = counting("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10);
const OTHERS = [
  ...counting("ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 10),
  ...counting("once twice thrice"),
  ...Object.entries({ dozen: 12, couple: 2, ek: 1, teen: 3, char: 4, chaar: 4, paanch: 5, chhe: 6, saat: 7, aath: 8 }),
  ...Object.entries({ das: 10, gyarah: 11, barah: 12, pandrah: 15, bees: 20, pachees: 25, tees: 30, pachas: 50 }),
];
const FIRSTS = counting("first second third fourth fifth sixth seventh eighth ninth");
const LATER = [
  ...counting("tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth", 10),
  ...counting("twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth", 20, 10),
];
const HINDI_FIRSTS = [
  "pehle doosre teesre chauthe",
  "pehla doosra teesra chautha",
  "pehli doosri teesri chauthi",
].flatMap((words) => counting(words));
const VALUES = new Map([...ONES, ...TENS, ...OTHERS, ...FIRSTS, ...LATER, ...HINDI_FIRSTS, ["do", 2]]);

/** The "five" of "twenty-five" is no number by itself. */
const compound = (ones: [string, number][]): string =>
  `(?:${anyOf(TENS)})[ -](?:${anyOf(ones)})|(?:${anyOf(ones)})(?<!(?:${anyOf(TENS)})[ -][a-z]+)`;
/** "Do" is two only before what it counts, and not in "kar do". */
const HINDI_TWO =
  "do(?= (?:lakh|crore|thousand|day|week|month|year|hours|baje|ya usse|se zyada|se kam)\\b)(?<!(?:kar|de) do)";

export const NUMBER_WORD = `${compound(ONES)}|${anyOf(OTHERS)}|${anyOf(TENS)}|${HINDI_TWO}`;
export const SMALL_NUMBER = `\\d{1,3}|${NUMBER_WORD}`;
export const ORDINAL_WORD = `${compound(FIRSTS)}|${anyOf(LATER)}`;
export const ORDINAL = `\\d\\d?(?:st|nd|rd|th)|${ORDINAL_WORD}|${anyOf(HINDI_FIRSTS)}`;

/** After a number, these show that it is an amount or a length of time, and no day or hour. */
export const MEASURE =
  "(?:lakh|crore|thousand|hundred|l|k|rs|percent|%|hours|minutes|min|day|week|month|year|pages?|times|baar|hearings|matters|invoices|bills|tasks|clients|cases|files)(?![a-z])";

/** The value of what any of those patterns matched. "A" is one. */
export function numberOf(words: string): number {
  if (/^\d/.test(words)) return Number.parseFloat(words);
  return words.split(/[ -]/).reduce((sum, word) => sum + (VALUES.get(word) ?? 1), 0);
}
