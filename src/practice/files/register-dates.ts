import { describePlace, type Place } from "../../files/import/findings.ts";
import { lastSaid } from "../../files/import/load/last-said.ts";
import { type Entry, seen } from "../../files/import/resolve/directory.ts";
import { madeId } from "../../files/import/resolve/ids.ts";
import type { Resolver } from "../../files/import/resolve/resolver.ts";
import type { Row } from "../../files/import/source.ts";
import type { Values } from "../../files/tables.ts";

/** Begins the id of a hearing that came from a register's date column. */
const FROM_REGISTER = "hr";

/** A matter's responsible lawyer, as stored and as the row has it. */
export type Responsible = Record<"before" | "now", Values[string]>;

/** Stages the hearings that a register's row gives, and takes back one that it no longer does. */
export function stageDates(
  resolver: Resolver,
  { values: cells, ...place }: Row,
  matter_id: string,
  responsible: Responsible,
): void {
  const { last_date, next_date, next_time, next_purpose, stage } = cells;
  const diary = new Diary(resolver, place, matter_id);
  // Where and when it is called is said of the next hearing, or else of the last. An empty cell says nothing of that.
  const listing = { court_hall: cells.court_hall ?? undefined, item_no: cells.item_no ?? undefined };
  const proceedings = cells.last_proceedings ?? undefined;
  const [lastDay, isSameDay] = [last_date?.slice(0, 10), last_date?.slice(0, 10) === next_date?.slice(0, 10)];
  if (lastDay && !isSameDay) {
    const values = { matter_id, date: lastDay, proceedings, ...(!next_date && listing) };
    diary.later(() => diary.stageLast(values));
  }
  if (next_date) {
    const [date, time] = next_date.split(" ");
    const purpose = (next_purpose === undefined ? stage : next_purpose) ?? undefined;
    const values = { matter_id, date, time: next_time ?? time, purpose, ...listing, ...(isSameDay && { proceedings }) };
    diary.later(() => diary.stageNext(values, responsible));
  } else if (!lastDay && (listing.court_hall || listing.item_no))
    resolver.findings.notice("A court hall or an item was left out, as its row has no date", describePlace(place));
  if (next_date === null) diary.later(async () => diary.withdrawNext());
}

interface Hearing {
  id: string;
  /** Absent once it has been removed in Atlas. */
  entry?: Entry;
  /** Whose date it has. One from a sheet of hearings or a host system is neither's, and a register never moves it. */
  from: "register" | "atlas" | "elsewhere";
  /** The date that the register last gave it. */
  said: Values[string];
}

/** One matter's hearings, as one row of a register bears on them. */
class Diary {
  constructor(
    private readonly resolver: Resolver,
    private readonly place: Place,
    private readonly matter_id: string,
  ) {}

  /** Puts `work` behind all that is waiting, since another row of the matter may yet list a hearing. */
  later(work: () => Promise<void>): void {
    this.resolver.after("hearings", work);
  }

  async stageLast(values: Values): Promise<void> {
    // One that was put off in Atlas has not been heard.
    const hearings = (await this.hearings()).filter((one) => !this.isToCome(one) || dateOf(one) === values.date);
    await this.stage(onDay(hearings, values.date), values);
  }

  /**
   * A new next date is one more hearing once the old one has come. Before that, it is the same hearing moved. If Atlas
   * has been given a next hearing of its own, the date is put to that one, where the two sides then meet.
   */
  async stageNext(values: Values, responsible: Responsible): Promise<void> {
    // The date of a removed hearing is an old one, unless the register has given another since.
    const current = async (): Promise<Hearing[]> => {
      const all = await this.hearings();
      return this.toCome(all).some(({ from }) => from === "register") ? all.filter(({ entry }) => entry) : all;
    };
    const same = onDay(await current(), values.date);
    const take = async (hearing: Hearing | undefined): Promise<void> => {
      await this.stage(hearing, values, responsible);
      if (hearing?.from === "atlas") this.withdrawNext();
    };
    if (same) return take(same);
    const isAhead = (values.date ?? "") > this.resolver.today;
    this.later(async () => {
      const hearings = await current();
      const next = this.toCome(hearings).find(({ from }) => from === "register" || (from === "atlas" && isAhead));
      await take(onDay(hearings, values.date) ?? next);
    });
  }

  /** Takes back the next hearing that the register gave, unless some row still gives it or moves it. */
  withdrawNext(): void {
    const { staging, vocabulary } = this.resolver.run;
    this.later(async () =>
      this.later(async () => {
        const next = this.toCome(await this.hearings()).find(({ from }) => from === "register");
        if (next) staging.withdraw(vocabulary.table("hearings"), this.place, next.id, "date");
      }),
    );
  }

  private isToCome(hearing: Hearing): boolean {
    return dateOf(hearing) > this.resolver.today;
  }

  /** Those that no row has listed, the nearest first. */
  private toCome(hearings: Hearing[]): Hearing[] {
    return hearings
      .filter((one) => !one.entry?.listed && this.isToCome(one))
      .sort((a, b) => dateOf(a).localeCompare(dateOf(b)));
  }

  private async hearings(): Promise<Hearing[]> {
    const { resolver, matter_id } = this;
    const others = await lastSaid(resolver.run, "hearings", matter_id);
    const entries = seen((await resolver.directory("hearings")).find("matter_id", { matter_id }));
    const hearing = (id: string, entry?: Entry): Hearing => {
      const last = others.find((one) => one.id === id);
      const said = (last ?? entry)?.values.date;
      const isRegisters = id.startsWith(`${FROM_REGISTER}-`) || last?.listedIn?.includes("matters");
      if (isRegisters && said !== null) return { id, entry, said, from: "register" };
      return { id, entry, said: null, from: isRegisters || last?.listedIn ? "atlas" : "elsewhere" };
    };
    const removed = others.filter(({ id, isRemoved }) => isRemoved && !entries.some((entry) => entry.id === id));
    return [...entries.map((entry) => hearing(entry.id, entry)), ...removed.map(({ id }) => hearing(id))];
  }

  /** Without `hearing`, a new one. */
  private async stage(hearing: Hearing | undefined, values: Values, responsible?: Responsible): Promise<void> {
    const { resolver, place } = this;
    const { id = await this.unusedId(values.date), entry, from } = hearing ?? {};
    if (entry?.listed) return;
    if (entry && from === "elsewhere") {
      // It takes from the register only the court's details that it lacks.
      const lacking = ["court_hall", "item_no", "proceedings"].filter((field) => entry.values[field] === null);
      return resolver.stage("hearings", place, { id, ...Object.fromEntries(lacking.map((one) => [one, values[one]])) });
    }
    // A hearing to come changes hands with its matter, unless someone else was to appear.
    const { date, counsel_id } = entry?.values ?? {};
    const handedOver = (date ?? "") >= resolver.today && counsel_id === responsible?.before;
    const counsel = { counsel_id: responsible?.now };
    return resolver.stage("hearings", place, { ...values, ...(handedOver && counsel), id }, counsel);
  }

  /** A hearing that has moved keeps the id that its first date gave it. */
  private async unusedId(date: Values[string]): Promise<string> {
    const used = new Set((await this.hearings()).map(({ id }) => id));
    const directory = await this.resolver.directory("hearings");
    let id = firstId(this.matter_id, date);
    while (used.has(id) || directory.get(id)) id = madeId(FROM_REGISTER, [id]);
    return id;
  }
}

const firstId = (matter_id: Values[string], date: Values[string]): string => madeId(FROM_REGISTER, [matter_id, date]);
const dateOf = ({ entry }: Hearing): string => entry?.values.date ?? "";

/** The hearing that is on this day, or was when the register last spoke of it. Without a base, its id tells that. */
function onDay(hearings: Hearing[], date: Values[string]): Hearing | undefined {
  const onIt = hearings.filter((one) => dateOf(one) === date);
  return (
    onIt.find(({ entry }) => entry?.listed) ??
    onIt.find(({ from }) => from === "register") ??
    onIt[0] ??
    hearings.find(({ id, entry, said }) =>
      said === undefined ? id === firstId(entry?.values.matter_id, date) : said === date && !entry?.listed,
    )
  );
}
