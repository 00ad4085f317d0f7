import { capitalise } from "../../answers/format.ts";
import type { Completion } from "../../contracts/dock.ts";
import { type Teaching, waysToSay } from "../../contracts/teaching.ts";
import { phraseKey } from "../../language/phrases.ts";
import { isOwn } from "../../schema/schema.ts";
import type { Session } from "../session.ts";
import { teachingsFor } from "../teaching/visible.ts";
import { completeNames } from "./names.ts";
import { earlierQuestions, savedQuestions } from "./questions.ts";

const MOST = { questions: 3, names: 5, terms: 3, all: 8 };
const LONGEST_ENDING = 5;
const SHORTEST_ENDING = 2;

/** How what has been typed may go on. Nothing is logged: it is asked at every pause, and gives names but no facts. */
export async function complete(session: Session, typed: string): Promise<Completion[]> {
  const endings = endingsOf(typed);
  if (endings.length === 0) return [];
  const teachings = await teachingsFor(session);
  const questions = [...savedQuestions(teachings, typed), ...(await earlierQuestions(session, typed))];
  // After a space, the last word is finished and only a question can go on from it.
  const parts = /\s$/.test(typed)
    ? []
    : [
        ...completeTerms(termsFor(session, teachings), endings).slice(0, MOST.terms),
        ...(await completeNames(session, endings, MOST.names)),
      ];
  // In "Acme Co", "Co" begins "Court" too, but the two words together say more.
  const start = Math.min(...parts.map((part) => part.start));
  const fitting = parts.filter((part) => part.start === start && part.text !== typed.slice(start));
  return [...distinct(questions).slice(0, MOST.questions), ...fitting].slice(0, MOST.all);
}

/** The last words typed, as a name or a term might begin: the last one, the last two and so on, longest first. */
export interface Ending {
  start: number;
  text: string;
}

function endingsOf(typed: string): Ending[] {
  return [...typed.matchAll(/(?<!\S)[("“]?(?=[\p{L}\p{N}])/gu)]
    .slice(-LONGEST_ENDING)
    .map(({ 0: opening, index }) => ({ start: index + opening.length, text: typed.slice(index + opening.length) }))
    .filter(({ text }) => phraseKey(text).length >= SHORTEST_ENDING);
}

type Term = Omit<Completion, "start">;

function termsFor({ schema, authority: { permissions } }: Session, teachings: Teaching[]): Term[] {
  const records = schema.records.filter(({ permission }) => permissions.includes(permission));
  const words = teachings
    .filter(({ kind }) => kind === "word")
    .flatMap((word) => waysToSay(word).map((text): Term => ({ kind: "word", text, label: text, note: word.meaning })));
  const types = records.map(
    ({ plural }): Term => ({ kind: "record_type", text: plural, label: capitalise(plural), note: "Records" }),
  );
  const fields = records.flatMap(({ fields }) =>
    Object.entries(fields)
      .filter(
        ([, { from, filterOnly, permission }]) =>
          !from && !filterOnly && permissions.includes(permission ?? "matters:read"),
      )
      .map(([name, { label }]): Term => {
        const text = isOwn(name) || label === label.toUpperCase() ? label : label.toLowerCase();
        return { kind: "field", text, label: capitalise(label), note: "Field" };
      }),
  );
  return [...words, ...types, ...fields];
}

const completeTerms = (terms: Term[], endings: Ending[]): Completion[] =>
  distinct(
    endings.flatMap(({ start, text }) => {
      const begun = phraseKey(text);
      const goesOn = (key: string): boolean => key !== begun && key.startsWith(begun);
      return terms.filter((term) => goesOn(phraseKey(term.text))).map((term) => ({ ...term, start }));
    }),
  );

const distinct = (completions: Completion[]): Completion[] =>
  completions.filter((one) => one === completions.find(({ text }) => phraseKey(text) === phraseKey(one.text)));
