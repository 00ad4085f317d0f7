import { type Block, text } from "../../answers/blocks.ts";
import { capitalise, formatCell, formatCount, quote } from "../../answers/format.ts";
import { wordRead, wordUnmatched } from "../../answers/read.ts";
import { rowTable } from "../../answers/tables.ts";
import type { Digest, Read } from "../../contracts/read.ts";
import { columnsFor } from "../../schema/query.ts";
import { fieldOf, recordNamed, type Schema } from "../../schema/schema.ts";

/** The same for everyone, whether or not anything is hidden from them. */
export const CONFLICT_CAVEAT =
  "This covers only the records you may see, so it is not a clearance: a match may exist behind a wall or in a restricted matter.";

function matches(schema: Schema, { sections }: Digest): Block[] {
  return sections
    .filter(({ read }) => read.count > 0)
    .flatMap(({ title, read }) => {
      const shown = read.count > read.rows.length ? `, the first ${read.rows.length} shown` : "";
      return [text(`${title} (${formatCount(read.count)}${shown}):`), rowTable(schema, read)];
    });
}

const found = ({ count }: Digest): string =>
  `${count ? formatCount(count) : "no"} ${count === 1 ? "record" : "records"}`;

export function wordSearch(schema: Schema, digest: Digest, words: string): Block[] {
  return [text(`I found ${found(digest)} matching ${quote(words)}.`), ...matches(schema, digest)];
}

export function wordConflictCheck(schema: Schema, digest: Digest, name: string): Block[] {
  return [
    text(`Conflict check on ${quote(name)}: I found ${found(digest)}.`),
    ...matches(schema, digest),
    text(CONFLICT_CAVEAT),
  ];
}

const IN_THE_LABEL = ["name", "number", "title"];

function profile(schema: Schema, read: Read): Block[] {
  const record = recordNamed(schema, read.query.record);
  return read.rows.flatMap((row) => {
    const facts = columnsFor(record, read.query)
      .filter((name) => !IN_THE_LABEL.includes(name))
      .flatMap((name) => {
        const value = formatCell(record, row, name);
        return value ? [`${capitalise(fieldOf(record, name).label)}: ${value}`] : [];
      });
    return [text(`Catching up on ${read.names[0]?.label}.`), { type: "list", items: facts }];
  });
}

/** The first section is the record itself; the others are each about it, so they need not name it again. */
export function wordBriefing(schema: Schema, { sections }: Digest): Block[] {
  const [subject, ...rest] = sections.map(({ read }) => read);
  if (!subject || subject.unmatched.length) return (subject?.unmatched ?? []).map((name) => text(wordUnmatched(name)));
  const own = subject.query.filters[0]?.field;
  const unnamed = (read: Read): Read => ({
    ...read,
    query: { ...read.query, filters: read.query.filters.filter(({ field }) => field !== own) },
  });
  return [...profile(schema, subject), ...rest.map(unnamed).flatMap((read) => wordRead(schema, read))];
}

export function wordAgenda(schema: Schema, { sections }: Digest): Block[] {
  const unmatched = sections[0]?.read.unmatched ?? [];
  return unmatched.length
    ? unmatched.map((name) => text(wordUnmatched(name)))
    : sections.flatMap(({ read }) => wordRead(schema, read));
}
