import { formatDay } from "../../answers/format.ts";
import { naturally } from "../billing/order.ts";
import { factsOf, gapsIn, standingOf } from "../client-update/facts.ts";
import { is } from "../digests/digest.ts";
import { asOn, type Builder, clientOf, columnsOf, labelled, text } from "./parts.ts";

const COLUMNS = columnsOf({
  Matter: "text",
  Stage: "text",
  "Last date": "date",
  "What happened": "text",
  "Next date": "date",
  "Listed for": "text",
});
const LIVE = ["open", "on_hold"];

const lines = (...parts: unknown[]): string => parts.filter(Boolean).join("\n");

/** It reads matters and hearings, and nothing else: no note, task or amount can get into it. */
export const status: Builder = async (books, { client_id }) => {
  const client = await clientOf(books, client_id);
  const matters = await books.read({
    record: "matters",
    filters: [...client.filters, is("status", ...LIVE)],
    show: ["case_number", "stage"],
  });
  const hearings = await books.read({
    record: "hearings",
    filters: [...client.filters, is("matter_status", ...LIVE)],
    show: ["proceedings"],
  });

  const standings = matters.rows
    .toSorted((one, other) => naturally(one.number, other.number))
    .map((matter) => standingOf(matter, hearings.rows, books.today));
  const rows = standings.map((standing) => {
    const { matter, last, next } = standing;
    return {
      cells: [
        lines(`${matter.number} · ${matter.title}`, [matter.case_number, matter.court].filter(Boolean).join(", ")),
        lines(matter.stage, matter.status === "on_hold" && "On hold"),
        text(last, "date"),
        factsOf(standing).what_happened,
        text(next, "date"),
        text(next, "purpose"),
      ],
    };
  });
  return {
    title: "Status report",
    about: asOn(books, client),
    to: client.address,
    facts: labelled([["Date", formatDay(books.today)]]),
    opening: rows.length ? `This is where your ${rows.length > 1 ? "matters stand" : "matter stands"}.` : undefined,
    columns: COLUMNS,
    rows,
    none: "Our records show no open matter.",
    cautions: standings.filter(({ last }) => last).flatMap(gapsIn),
    closing: labelled([["", `For ${books.name}`]]),
  };
};
