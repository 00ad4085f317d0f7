import type { Place } from "../../files/import/findings.ts";
import { lastSaid } from "../../files/import/load/last-said.ts";
import { type Entry, seen } from "../../files/import/resolve/directory.ts";
import { MADE_ID, madeId } from "../../files/import/resolve/ids.ts";
import { recognise } from "../../files/import/resolve/recognise.ts";
import type { Resolver } from "../../files/import/resolve/resolver.ts";
import { nameWords } from "../../language/words.ts";

/** Begins the id of a note that a register gave for a matter that Atlas already had. */
const FROM_REGISTER = "nr";

/** How much of a remark's words a new one must keep, to be the same remark edited. */
const KEPT_BY_AN_EDIT = 0.75;

/** A remark that came with its matter is undated, since nothing says when it was written. */
const isRemark = ({ id, values }: Entry): boolean =>
  id.startsWith(`${FROM_REGISTER}-`) || (new RegExp(MADE_ID).test(id) && !values.author_id);

function isEditOf(old: string, body: string): boolean {
  const [before, now] = [nameWords(old), new Set(nameWords(body))];
  return before.filter((word) => now.has(word)).length >= Math.max(1, before.length * KEPT_BY_AN_EDIT);
}

/** A remark that is edited changes its note. One that is replaced is another note. Either is dated by the import. */
export async function stageRemark(resolver: Resolver, place: Place, matter_id: string, body: string): Promise<void> {
  const [notes, values] = [await resolver.directory("notes"), { matter_id, body }];
  const isKnown = (): boolean => seen(notes.find("occasion", values)).length > 0;
  const asItIs = (): Promise<void> => recognise(resolver, "notes", place, values, { by: "occasion" });
  if (isKnown() || !(await resolver.directory("matters")).get(matter_id)?.stored) return asItIs();

  const others = await lastSaid(resolver.run, "notes", matter_id);
  const unchanged = others.find(({ values, listedIn }) => values.body === body && listedIn?.length !== 0);
  if (unchanged) return resolver.stage("notes", place, { ...values, id: unchanged.id });

  // Another row of the matter may yet give the earlier remark.
  resolver.after("notes", async () => {
    if (isKnown()) return asItIs();
    const earlier = seen(notes.find("matter_id", values)).filter((note) => !note.listed && isRemark(note));
    const latest = earlier
      .map(({ values }) => values.written_on ?? "")
      .sort()
      .at(-1);
    const edited = earlier.find(({ id, values: note }) => {
      const said = others.find((one) => one.id === id)?.values.body ?? note.body;
      return (note.written_on ?? "") === latest && isEditOf(said ?? "", body);
    });
    let id = madeId(FROM_REGISTER, [matter_id, body]);
    while (notes.get(id) || others.some((one) => one.id === id)) id = madeId(FROM_REGISTER, [id]);
    const isContested = others.some((one) => one.id === edited?.id);
    const written_on = isContested ? undefined : resolver.today;
    await resolver.stage("notes", place, { ...values, id: edited?.id ?? id, written_on });
  });
}
