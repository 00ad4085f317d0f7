import type { Mention } from "../../contracts/context.ts";
import { isEnglish } from "../english.ts";
import type { Lexicon } from "../lexicon.ts";
import {
  bareText,
  covers,
  followsABreak,
  isCapitalised,
  isWithin,
  overlaps,
  runsOf,
  type Span,
  type Token,
} from "../tokens.ts";
import { isFunctionWord, isTrade } from "../vocabulary.ts";
import { LEGAL_SUFFIXES } from "../words.ts";
import type { Anchor, AnchorOf } from "./anchor.ts";
import { GENERIC } from "./category-values.ts";

type Name = AnchorOf<"name">;

const isJudicial = (token?: Token): boolean => token?.key === "justice" || token?.key === "judge";

/** The spans that name a record which the caller can see. */
export const tagMentions = (tokens: Token[], mentions: Mention[]): Name[] =>
  mentions.flatMap(({ start, end, entity_type: entity, match, is_unique: isUnique = false }) => {
    const from = tokens.findIndex((token) => token.start === start);
    const to = tokens.findIndex((token) => token.end === end) + 1;
    // Justice Rao is not the colleague of that name.
    const isAJudge = entity === "user" && isJudicial(tokens[from - 1]) && tokens[from]?.gap === " ";
    return from < 0 || to <= from || isAJudge
      ? []
      : { kind: "name", from, to, entity, match, isUnique, text: bareText(tokens.slice(from, to)) };
  });

const BEFORE_A_PLACE = ["of", "from", "in"];

/** "Anil Gupta of Pune" is one name, where there is more than one Anil Gupta. */
export const withPlaces = (tokens: Token[], anchors: Anchor[]): Name[] =>
  anchors.flatMap((name) => {
    if (name.kind !== "name" || name.entity !== "client" || name.isUnique) return [];
    const from = name.to + Number(BEFORE_A_PLACE.includes(tokens[name.to]?.plain ?? ""));
    const places = anchors.filter((one) => one.kind === "category" && one.field === "city" && one.from === from);
    return places.map(({ to }) => ({
      ...name,
      to,
      match: "whole",
      isUnique: true,
      text: `${name.text}, ${bareText(tokens.slice(from, to))}`,
    }));
  });

const unknown = (span: Span, tokens: Token[], entities: string[]): Name[] =>
  entities.map((entity) => ({
    kind: "name",
    ...span,
    entity,
    match: "unknown",
    isUnique: false,
    text: bareText(tokens.slice(span.from, span.to)),
  }));

const spanOf = (run: Token[], tokens: Token[]): Span => ({
  from: tokens.indexOf(run[0] as Token),
  to: tokens.indexOf(run.at(-1) as Token) + 1,
});

/** The numbers of files and cases, "MR-2024-0042" or "285/2023": letters and digits that slashes or dashes join. */
export function codesIn(tokens: Token[], { knows }: Lexicon): Span[] {
  const isJoined = (at: number): boolean => /^[/-]$/.test(tokens[at]?.gap ?? "");
  const isYear = (key = ""): boolean => /^(19|20)\d\d$/.test(key);
  return tokens.flatMap((first, from) => {
    const year = tokens[from + 1];
    const isSerial = /^\d{3,6}$/.test(first.key) && !isYear(first.key) && !isJoined(from) && !isJoined(from + 2);
    if (isSerial && year?.gap === "/" && isYear(year.key)) return { from, to: from + 2 };
    if (
      isJoined(from) ||
      !isJoined(from + 1) ||
      !/^[a-z]{1,6}$/.test(first.key) ||
      (first.key.length > 2 && knows(first.key))
    )
      return [];
    const end = tokens.findIndex((_, at) => at > from && !isJoined(at));
    const to = end < 0 ? tokens.length : end;
    return /^\d{2,}$/.test(tokens[to - 1]?.key ?? "") &&
      !/^(fy|cy|q|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/.test(first.key)
      ? { from, to }
      : [];
  });
}

/** "Acme Ltd, Pune" is two names, and "Acme, Inc." one. */
function atBreaks(run: Token[]): Token[][] {
  const starts = run.flatMap((token, at) =>
    at === 0 || (followsABreak(token) && !LEGAL_SUFFIXES.has(token.key)) ? at : [],
  );
  return starts.map((from, at) => run.slice(from, starts[at + 1]));
}

/** An ordinary word has no capital in the middle of a sentence, unless it is part of a name: "for First Light Solar". */
function opensAName(at: number, tokens: Token[]): boolean {
  const [before, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!before || !token || next?.gap !== " " || /[.?!]/.test(token.gap)) return false;
  return /^\p{Lu}\p{Ll}{2,}$/u.test(token.text) && !isFunctionWord(token.key) && !isCapitalised(before);
}

/** Capitals before a serial number are its kind of case: "OS 1204/2021". */
function unknownNumber({ from, to }: Span, tokens: Token[], knows: Lexicon["knows"]): Name[] {
  const [kind, serial] = [tokens[from - 1], tokens[from]];
  const isACase = kind && /^[A-Z]{2,5}$/.test(kind.text) && /^\d/.test(serial?.key ?? "") && serial?.gap === " ";
  return isACase && (kind.text.length === 2 || !knows(kind.key))
    ? unknown({ from: from - 1, to }, tokens, ["matter"])
    : unknown({ from, to }, tokens, ["matter", "invoice"]);
}

/** What looks like a name or a number and fits no record. A hidden record's looks the same. */
export function tagStrangers(tokens: Token[], codes: Span[], anchors: Anchor[], { knows, untaught }: Lexicon): Name[] {
  const anyone = [...new Set(["client", "matter", "party", "user", ...untaught.entities])];
  const isNamed = (span: Span): boolean =>
    anchors.some((one) => isWithin(span, one) && !(one.kind === "name" && one.entity === "task"));
  const isNamelike = (token: Token, at: number): boolean => {
    const startsASentence = at === 0 || /[.?!]/.test(token.gap);
    const follows =
      at > 0 &&
      !followsABreak(token) &&
      isCapitalised(tokens[at - 1] as Token) &&
      (isTrade(token.key) || LEGAL_SUFFIXES.has(token.key));
    const isOrdinary =
      knows(token.key) ||
      isFunctionWord(token.plain) ||
      (startsASentence && !isCapitalised(tokens[at + 1] ?? { ...token, text: "" }));
    return isCapitalised(token) && (follows || !isOrdinary) && !codes.some((code) => covers(code, at));
  };
  // "WS" and "PW2" are short forms, and no names.
  const runs = runsOf(tokens, isNamelike)
    .flatMap(atBreaks)
    .filter((run) => run.some(({ text }) => /\p{Ll}/u.test(text)))
    .map((run) => spanOf(run, tokens))
    .flatMap((run) => (opensAName(run.from - 1, tokens) ? [run, { ...run, from: run.from - 1 }] : run));
  const isRare = ({ key, isCorrected }: Token): boolean =>
    /^[a-z]{3,}$/.test(key) && !knows(key) && !isEnglish(key) && !isCorrected;
  // In small letters, only a rare word and a trade are enough: "orbis pharma".
  const firms = runsOf(tokens, (token) => !isCapitalised(token) && (isRare(token) || isTrade(token.key)))
    .flatMap(atBreaks)
    .filter(([first, ...rest]) => first && isRare(first) && rest.some(({ key }) => isTrade(key)))
    .map((run) => spanOf(run, tokens));
  // "Advocate Mohan Rao" is the firm's Adv. Mohan Rao.
  const isATitledValue = ({ from, to }: Span): boolean =>
    GENERIC.has(tokens[from]?.key ?? "") &&
    to - from > 2 &&
    anchors.some((one) => one.kind === "category" && one.from === from + 1 && one.to === to);
  const isOfADate = (span: Span): boolean => anchors.some((one) => one.kind === "date" && overlaps(one, span));
  return [
    ...codes.filter((code) => !isNamed(code)).flatMap((code) => unknownNumber(code, tokens, knows)),
    ...[...runs, ...firms]
      .filter((run) => !isNamed(run) && !isOfADate(run) && !isATitledValue(run))
      .flatMap((run) => unknown(run, tokens, isJudicial(tokens[run.from]) ? ["judge"] : anyone)),
  ];
}
