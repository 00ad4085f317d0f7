import { isFunctionWord, isVocabulary } from "../../../language/lexicon.ts";
import type { SenseOf } from "../../../language/sense.ts";
import { followsABreak, isCapitalised } from "../../../language/tokens.ts";
import { either, fill, maybe, means, type Rule, seq, startsAt, when, words } from "./rules.ts";
import { longest, type Sentence, type Span } from "./sentence.ts";
import { MATTER_NOUN } from "./vocabulary.ts";

export type Name = Span & SenseOf<"name">;

/** Each word of a known name makes it likelier, so that it is read whole. An unknown one is a last resort. */
const costOf = ({ match, from, to }: Name): number =>
  match === "unknown" ? 1.5 : match === "near" ? 0.8 - 0.05 * (to - from) : -0.25 * (to - from);

const NOUN = words(MATTER_NOUN);

const isNumber = (sentence: Sentence, { match, from, to }: Name): boolean =>
  match === "number" || (match === "unknown" && /\d/.test(sentence.typed({ from, to })));

/** The spans that may name a matter: by its number, its title, its client or its other side. */
function matterNames(sentence: Sentence, from?: number): Name[] {
  const { tokens } = sentence;
  return sentence.senses("name", from).filter((name) => {
    const span = sentence.slice(name);
    const cutsTheParties = [name.from - 1, name.to, name.to - 1].some((at) => tokens[at]?.key === "v");
    const isComplete = name.match === "whole" || isNumber(sentence, name);
    const dangles = [span[0], span.at(-1)].some((token) => token && token.key.length > 1 && isFunctionWord(token.key));
    const isRagged = !isComplete && (dangles || span.slice(1).some(followsABreak));
    return ["matter", "client", "party"].includes(name.entity) && !cutsTheParties && !isRagged;
  });
}

export const isDefinite = (sentence: Sentence, name: Name): boolean =>
  name.entity === "matter" &&
  ((name.match !== "part" && name.match !== "near") || sentence.slice(name).some(({ key }) => key === "v"));

const named =
  (accepts: (sentence: Sentence, name: Name) => boolean, definite: boolean): Rule =>
  (sentence, reading) =>
    matterNames(sentence, reading.at)
      .filter((name) => accepts(sentence, name))
      .flatMap((name) => fill(reading, name.to, { matter: { text: name.text, definite } }, costOf(name)));

export const matterNumber: Rule = named(isNumber, true);
const anyName = named(() => true, true);
const isKnown = (sentence: Sentence, name: Name): boolean =>
  name.match !== "unknown" || sentence.slice(name).every(isCapitalised);

/** "The Acme matter against Bolt" is the matter that holds the words of both names. */
const otherSide: Rule = (sentence, reading) =>
  matterNames(sentence, reading.at).map(({ to, text }) => ({
    at: to,
    cost: reading.cost - 1,
    slots: { ...reading.slots, matter: { text: `${reading.slots.matter?.text} ${text}`, definite: true } },
  }));

const THE = maybe("the, our, my");
const WHOSE = "wala, ka, ke, ki";

/** A matter named so that the words can be nothing else. */
export const definiteMatter: Rule = seq(
  THE,
  either(
    seq(maybe(NOUN, maybe("no, number, of, titled")), named(isDefinite, true), maybe(maybe(WHOSE), NOUN)),
    seq(anyName, maybe(WHOSE), NOUN, maybe("against, v, with", otherSide)),
    seq(NOUN, "of, for, against", anyName, maybe("against", otherSide)),
  ),
);

const pointedMatter: Rule = either(
  means({ pointer: "this" }, "this, is, the current, the present, current", maybe("wala"), NOUN),
  means({ pointer: "that" }, "that, same, the same, the said, said, us, usi", maybe("wala"), NOUN),
  means({ pointer: "it" }, "the", "matter, case"),
  means({ pointer: "this" }, "here, isme, ismein, yahan"),
  means({ pointer: "that" }, "there, usme, usmein"),
);

export const pronoun: Rule = means(
  { pointer: "it" },
  "it, this, this one, that one, ise, isko, isse, usko, use, iska, iski, uska, uski",
);

export const bareMatter: Rule = seq(THE, named(isKnown, false));
export const sureMatter: Rule = either(definiteMatter, pointedMatter);
export const anyMatter: Rule = either(sureMatter, bareMatter);

/** A matter with the English word before it, or the Hindi one after it, that ties it to the request. */
export const tied = (before: string, matter: Rule): Rule =>
  either(seq(before, matter), seq(matter, "mein, me, pe, par, ke liye"));

const colleague =
  (slot: "person" | "owner", allowsUnknown: boolean): Rule =>
  (sentence, reading) =>
    sentence
      .senses("name", reading.at)
      .filter(({ entity }) => entity === "user")
      .filter((name) => name.match !== "unknown" || (allowsUnknown && isStranger(sentence, name)))
      .flatMap((name) => fill(reading, name.to, { [slot]: name.text }, costOf(name)));

const isStranger = (sentence: Sentence, name: Name): boolean =>
  name.to - name.from <= 2 && sentence.slice(name).every((token) => isCapitalised(token) && !isVocabulary(token.key));

const titled = (name: Rule): Rule => seq(maybe("mr, ms, mrs, adv, advocate"), name, maybe("ji, sir, maam, madam"));

export const knownColleague: Rule = titled(colleague("person", false));
export const me: Rule = means({ person: "me" }, "me, myself, mujhe, mujhko");
export const person: Rule = either(me, knownColleague);
/** Where only a colleague can stand, a name that fits nobody is looked up, and found missing. */
export const anyPerson: Rule = either(me, titled(colleague("person", true)));
export const owner: Rule = titled(colleague("owner", false));

export const beforeText: Rule = when(({ text }) => !text);

/** The matters that free text speaks of. An ordinary word that happens to be in a title is not one. */
export function mattersIn(sentence: Sentence, text: Span): Name[] {
  const standsOut = (name: Name): boolean =>
    isDefinite(sentence, name) ||
    startsAt(sentence, NOUN, name.to) ||
    (name.match === "whole" && name.entity === "client") ||
    (name.from > text.from &&
      sentence.slice(name).every((token) => isCapitalised(token) || token.key === "and") &&
      (name.match === "part" || sentence.tokens[name.from - 1]?.key === "in"));
  const found = matterNames(sentence).filter((name) => name.from >= text.from && name.to <= text.to && standsOut(name));
  return longest(found).filter((name, index, all) => all.findIndex(({ from }) => from === name.from) === index);
}
