import {
  ASKS_FOR_OTHERS,
  AUXILIARIES,
  ENDS_ON_IT,
  POINTS_AT_A_PERSON,
  POINTS_AT_A_RECORD,
  THE_REST,
} from "../../language/english/small-words.ts";
import { DENIALS, memberOf, singular } from "../../language/vocabulary.ts";
import { findRecord } from "../../schema/schema.ts";
import type { Clause } from "./clause.ts";
import { isAValue } from "./denials.ts";
import { ME } from "./labels.ts";
import type { ReadClause } from "./parse.ts";
import type { Unit } from "./units.ts";

// Words that are conditions although they name nothing. A question that has one must honour it.

const [pointsAtARecord, isPersonal] = [memberOf(POINTS_AT_A_RECORD), memberOf(POINTS_AT_A_PERSON)];

const endsOnTheRest = memberOf(`${AUXILIARIES} ${DENIALS} ${THE_REST}`);

/** The kinds of record that a clause points at: "this client", "that matter". */
export const pointedAt = (clause: Clause): string[] =>
  clause.phrases.flatMap(({ from, to, senses }) =>
    pointsAtARecord(clause.tokens[from - 1]?.plain ?? "") &&
    clause.tokens[to - 1]?.plain === singular(clause.tokens[to - 1]?.plain ?? "")
      ? senses.flatMap(
          (sense) =>
            (sense.kind === "record" &&
              sense.by === "name" &&
              findRecord(clause.vocabulary.schema, sense.record)?.entity) ||
            [],
        )
      : [],
  );

const lacksTheRecord = ({ clause, parts }: ReadClause): boolean =>
  pointedAt(clause).some((entity) => !parts.some(({ field, role }) => role === "where" && field === `${entity}_id`));

/** "Her" is someone whom the message, the page or the last turn names. */
function lacksThePerson(read: ReadClause): boolean {
  const { clause, parts } = read;
  const isSaid = clause.tokens.some(({ key }, from) => isPersonal(key) && !clause.isAside({ from, to: from + 1 }));
  const isSomeone = parts.some(
    ({ source, field }) => source === "earlier" || source === "page" || field.endsWith("_id"),
  );
  const isNamedHere = parts.some(
    ({ span, source }) => source && span && clause.tokens.slice(span.to).some(({ key }) => isPersonal(key)),
  );
  return isSaid && !isSomeone && !isNamedHere;
}

/** "In it" and "in that" are a record of the page or the last turn. */
const lacksWhatItIs = ({ clause, parts }: ReadClause): boolean =>
  ENDS_ON_IT.test(clause.tokens.map(({ key }) => key).join(" ")) && !parts.some(({ source }) => source);

/** "What else" and "their other cases" are not the record that is on the page, or was just spoken of. */
export const asksForOthers = (clause: Clause): boolean =>
  ASKS_FOR_OTHERS.test(clause.units.flatMap((unit) => (clause.isAside(unit) ? [] : unit.words)).join(" "));

/** "And the ones that are not?", "those that do?", "the rest?" */
export const asksForTheRest = (clause: Clause): boolean =>
  !clause.units.some((unit) => isAValue(unit, clause) && !unit.kinds.includes(`cue:${ME}`)) &&
  endsOnTheRest(clause.tokens.findLast(({ plain }) => !/^(ones?|wala|please|then|any)$/.test(plain))?.plain ?? "");

const keepsTheSameOne = ({ clause, parts, request }: ReadClause): boolean =>
  asksForOthers(clause) &&
  parts.some(
    ({ field, source, mode }) =>
      field === `${request.record?.entity}_id` && !mode && (source === "earlier" || source === "page"),
  );

/** "My matters" and "my open matters" are not everyone's. */
function lacksTheAsker({ clause, parts }: ReadClause): boolean {
  const { units, tokens } = clause;
  const isMine = ({ from, to, kinds: [kind = ""] }: Unit, at: number): boolean => {
    const { plain = "" } = tokens[to - 1] ?? {};
    const before = units.slice(0, at).findLast(({ kinds: [its = ""] }) => !/^(field|option):/.test(its));
    return (
      kind.startsWith("record:") &&
      singular(plain) !== plain &&
      before?.words.at(-1) === "my" &&
      !clause.isAside({ from, to })
    );
  };
  return !parts.some(({ value, source }) => value === ME || source === "page") && units.some(isMine);
}

export const dropsAPointer = (read: ReadClause): boolean =>
  read.request.takes === "question" &&
  [lacksTheRecord, lacksTheAsker, lacksThePerson, lacksWhatItIs, keepsTheSameOne].some((drops) => drops(read));
