import { VIEW } from "../../../answers/catalog/record-requests.ts";
import type { Request } from "../../../answers/catalog/request.ts";
import type { Sense } from "../../../language/lexicon.ts";
import type { RecordType } from "../../../schema/declaration.ts";
import { findField, isOfAnotherTrade, lineOf, oncePer, recordNamed, relatedTo } from "../../../schema/schema.ts";
import {
  adding,
  type Choose,
  type Evidence,
  inSetting,
  NOT_BEGUN,
  NOTHING,
  type Option,
  type Term,
} from "../choice.ts";
import type { Clause } from "../clause.ts";
import type { Draft, Situation } from "../draft.ts";
import { recordKey } from "../keys.ts";
import { labelOf } from "../labels.ts";
import type { Part } from "../reading.ts";
import { slotsOf } from "../slots.ts";
import { isOrdinary } from "../units.ts";
import { tenseOf } from "./values.ts";

// The frame: which request it is, whether it goes on from an earlier one, and which other records it reaches.

const MOST_RELATED = 2;
const POINTERS = /^k cue:(this|that|here|those|pronoun|instead|only|and|view|hide|there)$/;

export const requestKey = ({ act, record }: Request): string => (record ? `${act} ${recordKey(record)}` : act);

/** Where the message was said. "This" means one thing on a matter's page, and another on none. */
function placeOf(clause: Clause, situation: Situation): Evidence {
  return clause.once(situation, () => {
    const { page, list, earlier, isSecondClause } = situation;
    const on = `on ${page[0]?.entity_type ?? (list ? "a list" : "no page")}`;
    const after = isSecondClause ? "second clause" : earlier ? "after a turn" : "first turn";
    const pointers = clause.words.filter(
      (feature) => POINTERS.test(feature) || /^(length|k <(client|matter)>)/.test(feature),
    );
    const hasRecord = clause.words.some((feature) => feature.startsWith("k record:"));
    // Matters are not opened next week, and hearings are listed then.
    const tenses = clause.anchors.flatMap((anchor) =>
      anchor.kind === "date" && clause.unitAt(anchor.from)?.to === anchor.to
        ? anchor.ranges("nearest").map((range) => `a date ${tenseOf(range, situation.today)}`)
        : [],
    );
    return [
      ...new Set(tenses),
      ...(isOfAnotherTrade(clause.vocabulary.schema) ? ["in another trade"] : []),
      on,
      after,
      `${on} ${hasRecord}`,
      `${after} ${hasRecord}`,
      ...(earlier ? [`after ${requestKey(earlier.request)}`] : []),
      ...pointers.flatMap((pointer) => [`${pointer} ${on}`, `${pointer} ${after}`]),
    ];
  });
}

const declaredBy = oncePer(({ name: record, fields }: RecordType) =>
  Object.entries(fields).flatMap(([name, { from, untaught }]) =>
    from ? [] : { topic: `${record}.${name}`, untaught },
  ),
);

/** How many of a clause's words are mere words, or name only what this record type does not have. */
function foreignTo(record: RecordType, clause: Clause): number {
  const line = lineOf(clause.vocabulary.schema, record).map(({ name }) => name);
  const isIts = (sense: Sense): boolean =>
    !("record" in sense) || sense.kind === "record" || line.includes(sense.record);
  return clause.units.filter((unit) => {
    const [kind = ""] = unit.kinds;
    return !clause.isAside(unit) && (kind.startsWith("<") ? isOrdinary(kind) : !clause.sensesOf(unit).some(isIts));
  }).length;
}

/** How far the clause's words are this record type's own. */
function signsOf(clause: Clause, record: RecordType): Evidence {
  return clause.once(record, () => {
    const labels = declaredBy(record).flatMap(({ topic, untaught }) => {
      const { span, match } = labelOf(clause, topic);
      return span ? match.slice(0, 2).map((feature) => `${untaught ? "own " : ""}field ${feature}`) : [];
    });
    const values = clause.anchors.flatMap((anchor) =>
      anchor.kind === "category" &&
      findField(record, anchor.field)?.from === undefined &&
      findField(record, anchor.field)
        ? `${anchor.isUntaught ? "own " : ""}value ${anchor.isPartial}`
        : [],
    );
    const label = labelOf(clause, record.name);
    const foreign = `foreign words ${Math.min(foreignTo(record, clause), 2)} ${label.span !== undefined}`;
    return [...new Set([...label.evidence, ...labels, ...values, foreign])];
  });
}

const keysOf = oncePer((request: Request) => {
  const { act, record, isChange } = request;
  const about = record ? [`about ${recordKey(record)}`] : [];
  const keys = [`act ${act}`, ...about, ...(record ? [requestKey(request)] : []), ...(isChange ? ["change"] : [])];
  return { keys, subjects: ["about", ...about] };
});

export function chooseRequest(clause: Clause, situation: Situation, requests: Request[], choose: Choose): Request {
  const place = placeOf(clause, situation);
  const { earlier, list } = situation;
  const options = clause.once(place, () =>
    requests
      .filter(({ act, record }) => act !== VIEW || record === list?.request.record)
      .map((request): Option<Request> => {
        const { record } = request;
        const { keys, subjects } = keysOf(request);
        const again = [
          ...(earlier?.request === request ? ["same request"] : []),
          ...(record && earlier?.request.record === record ? ["same record"] : []),
          ...(record && list?.request.record === record ? ["record on screen"] : []),
        ];
        const terms: Term[] = [];
        for (const key of again.length ? [...keys, ...again] : keys) terms.push([key, clause.words], [key, place]);
        if (record) for (const key of subjects) terms.push([key, signsOf(clause, record)]);
        return { result: request, claims: [{ role: "shape", field: "request", value: request.name }], terms };
      }),
  );
  return choose(options, NOT_BEGUN);
}

export function setFrame(draft: Draft): void {
  const { clause, request, situation } = draft;
  const { schema } = clause.vocabulary;
  const frameBy = (...more: string[]): void => {
    const features = [requestKey(request), `act ${request.act}`, ...more];
    draft.frameBy(
      `${request.name} ${situation.earlier?.request.name} ${features} ${draft.parts.map(({ field }) => field)}`,
      features,
    );
  };
  frameBy();
  draft.earlier = request.act === VIEW ? situation.list : chooseToFollow(draft);

  const chosen = draft.earlier ? ["follows", `follows ${draft.earlier.request === request}`] : [];
  frameBy(...chosen);
  const related = request.takes === "question" || request.act === VIEW ? chooseRelated(draft) : [];
  if (request.takes === "question") draft.add(draft.pick(modeOptions(draft)));

  const settled = draft.parts.map(({ role, field, value }) =>
    role === "related" ? `with ${recordKey(recordNamed(schema, field))} ${value}` : `${value}`,
  );
  frameBy(...chosen, ...settled);
  draft.slots = slotsOf(schema, request, related);
}

function chooseToFollow(draft: Draft): Draft["earlier"] {
  const { clause, situation, request } = draft;
  const earlier = situation.earlier ?? situation.list;
  if (!earlier) return undefined;
  const terms = [inSetting("follows"), inSetting(situation.isSecondClause ? "follows a clause" : "follows a turn")];
  const likeness = [`same ${earlier.request === request}`, ...placeOf(clause, situation)];
  const follows = {
    result: earlier,
    claims: [{ role: "shape", field: "follows" } as const],
    terms: [...terms, ["follows", likeness] as const],
  };
  return draft.pick<Draft["earlier"]>([NOTHING, follows]);
}

function chooseRelated(draft: Draft): RecordType[] {
  const { clause, request, earlier } = draft;
  const { schema } = clause.vocabulary;
  let others = request.record ? relatedTo(schema, request.record) : [];
  const chosen: RecordType[] = [];
  while (chosen.length < MOST_RELATED) {
    const options = draft.once(`related after ${chosen.map(({ name }) => name)}`, () =>
      others.flatMap((record) =>
        [true, false].map((value) => {
          const keys = [`related ${recordKey(record)}`, `related ${value}`];
          const was = earlier?.parts.find(({ role, field }) => role === "related" && field === record.name);
          const again = was
            ? [`related again ${was.value === value}`]
            : earlier?.request.record === record
              ? [`related to earlier ${value}`]
              : [];
          return adding({ role: "related", field: record.name, value, span: labelOf(clause, record.name).span }, [
            ...[...keys, ...again].map(inSetting),
            ...keys.map((key) => [key, signsOf(clause, record)] as const),
            ["related", [`related number ${chosen.length}`]],
          ]);
        }),
      ),
    );
    const part = draft.pick<Part | undefined>([NOTHING, ...options]);
    if (!part) break;
    draft.add(part);
    chosen.push(recordNamed(schema, part.field));
    others = others.slice(others.findIndex(({ name }) => name === part.field) + 1);
  }
  return chosen;
}

function modeOptions(draft: Draft): Option<Part | undefined>[] {
  const again = (mode: string): string[] =>
    draft.earlier?.parts.some((part) => part.mode === mode) ? ["mode again"] : [];
  const optionFor = (value: string): Option<Part> =>
    adding({ role: "shape", field: "mode", value }, [`mode ${value}`, ...again(value)].map(inSetting));
  return draft.once("mode", () => [NOTHING, optionFor("share"), optionFor("compare")]);
}
