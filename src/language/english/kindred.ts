/**
 * Offices have several words for the things that they keep a column of. A column that is headed by one word of a group
 * answers to all of them, and shares what the parser has learnt of that group in other firms.
 */
export const KINDRED: Record<string, string> = {
  place: "almirah almari almira rack shelf cabinet cupboard basta bundle locker drawer location bin box storage kept",
  stake: "claim stake suit valuation valued exposure dispute disputed loan demand compensation quantum worth",
  source: "referred referral reference source introduced introducer recommended",
  senior: "senior sr briefed silk",
  fee: "fee fees retainer",
  stay: "stay injunction interim",
  authority: "vakalatnama vakalat wakalatnama vakalathnama",
  tax: "gstin gst",
  police: "police thana ps",
  service: "served service tamil tameel",
  keeper: "custodian custody holder",
  state: "status fate position",
  remark: "remark remarks comment comments",
  village: "village gaon",
  back: "returned wapas lauta collected picked obtained received",
};

const GROUPS = new Map(
  Object.entries(KINDRED).flatMap(([group, words]) => words.split(" ").map((word) => [word, group] as const)),
);

export const groupOf = (word: string): string | undefined => GROUPS.get(word);
