import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { Weights } from "../../src/brain/parser/weights.ts";
import { Fitting } from "../../training/fit.ts";
import { DIVIDER, readFirms } from "../../training/lessons.ts";
import { fitted, prepare } from "../../training/prepare.ts";
import { tryOut } from "../../training/trial.ts";
import { contextOf } from "./support.ts";

const example = (say: string, reading) => ({
  firm: "invented",
  lesson: { as: "u-1", say, read: [reading] },
  context: contextOf(say),
});

test("a few lessons give a meaning to words that had none", () => {
  const MEANINGS = {
    zibbles: { matters: { status: "closed" } },
    quorps: { tasks: { overdue: true } },
    flarns: { invoices: { unpaid: true } },
  };
  const said = (frames: string[]) =>
    Object.entries(MEANINGS).flatMap(([word, reading]) =>
      frames.map((frame) => example(frame.replace("_", word), reading)),
    );
  const fitting = new Fitting();
  const taught = said(["_", "show _", "list the _", "any _?", "_ please", "which _", "all _", "give the _"]);
  const prepared = taught.map((one) => prepare(one, false, fitting));
  expect(prepared.flatMap(({ missing }) => missing ?? [])).toEqual([]);

  const isRead = (file) =>
    said(["what are the _?"]).map((one) => tryOut(one, new Weights(file)).candidates[0]?.isRight === true);
  expect(isRead(fitted([], fitting, { chance: 1 }))).toEqual([false, false, false]);
  expect(isRead(fitted(prepared, fitting, { chance: 1 }))).toEqual([true, true, true]);
});

test("every lesson parses, has a firm, and divides no more often than it has readings", () => {
  const firms = readFirms();
  expect(firms.length).toBeGreaterThan(0);
  expect(firms.filter(({ folder, now }) => !existsSync(folder) || Number.isNaN(now.getTime()))).toEqual([]);
  const lessons = firms.flatMap((firm) => firm.lessons);
  expect(lessons.filter(({ say, read }) => read.length > 0 && say.split(DIVIDER).length > read.length)).toEqual([]);
});
