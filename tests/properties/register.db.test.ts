import fc from "fast-check";
import { raw } from "sql-template-tag";
import { expect, test } from "vitest";
import { findLastImport, undoLastImport } from "../../src/files/import/undo/undo.ts";
import { sync } from "../../src/files/sync.ts";
import { LAW_FILES } from "../../src/practice/files/rules.ts";
import { useFirms } from "../importer/support.ts";
import { useDatabase } from "../support/database.ts";
import { adding, correcting, removing, useWrites } from "../writes/support.ts";
import { runs } from "./runs.ts";

// A firm keeps a register beside Atlas. The model holds each value three times: as the file has it, as Atlas should,
// and as the file had it at the last import.

const db = useDatabase({ fixture: false });
const newFirm = useFirms(db);
const { act, app, write } = useWrites(db);

const CASES = [0, 1, 2];
const PARTIES = ["Bolt Freight", "Cedar Homes", "Delta Power"];
const CLIENTS = ["Acme Corp", "Kaveri Mills"];
const USERS = "id,name,email,role\nadmin,Meera Iyer,m@iyer.example,admin\noutsider,Sana Khan,s@iyer.example,partner";

/** The values that a cell may take, of which it starts with the first. */
const VALUES = {
  judge: () => ["Rao J", "Bose J", "Nair J", null],
  own_fee_agreed: () => ["500.00", "700.00", "900.00", null],
  case_number: (at: number) => [1, 2, 3, 4].map((one) => `WP/${at + 1}0${one}/2026`),
  date: () => ["2026-08-05", "2026-08-12", "2026-08-19", null],
};
const FIELDS = Object.keys(VALUES);

const index = (count: number) => fc.integer({ min: 0, max: count - 1 });
const kind = <Shape>(does: string, shape: Shape, weight = 1) => ({
  weight,
  arbitrary: fc.record({ does: fc.constant(does), ...shape }),
});
const cell = { at: fc.constantFrom(0, 0, 0, 1, 2), field: fc.constantFrom(...FIELDS, "date"), to: index(4) };
const step = fc.oneof(
  kind("editApp", cell, 6),
  kind("editFile", cell, 6),
  kind("sync", cell, 2),
  kind("import", { keep: fc.constantFrom(undefined, undefined, "atlas", "file") }, 5),
  kind("undoEdit", {}, 2),
  kind("undoImport", {}, 2),
  kind("rename", { what: fc.constantFrom("client", "lawyer", "clientInFile"), at: index(2) }, 2),
  kind("bar", { how: fc.constantFrom("client", "matter", "restrict"), at: index(3) }, 2),
  kind("syncUnderOwnId", { at: index(3) }),
);

async function startFirm(isNumbered: boolean) {
  const firm = newFirm();
  const cells = CASES.flatMap((at) =>
    FIELDS.map((field) => {
      const [first] = VALUES[field](at);
      return { at, field, file: first, atlas: first, said: first };
    }),
  );
  const cellOf = ({ at, field }) => cells.find((one) => one.at === at && one.field === field);
  const clientNames = [...CLIENTS];
  const register = () => ({
    "cases.csv": [
      `${isNumbered ? "File No" : "CNR"},Client,Opposite Party,Court,Advocate,Judge,Fee Agreed,Case No,NDOH`,
      ...CASES.map((at) => [
        ...[
          isNumbered ? `A/${at}` : `MHPU01000${at}002026`,
          clientNames[at % 2],
          PARTIES[at],
          "Pune",
          "Vivek Kulkarni",
        ],
        ...FIELDS.map((field) => cellOf({ at, field }).file),
      ]),
    ].join("\n"),
  });
  await firm.import({ "users.csv": USERS, ...register() });

  const admin = { firmId: firm.id, userId: "admin" };
  const asAdmin = await app().as(admin);
  const one = async (statement: string) => (await firm.lines(statement))[0];
  const ids = await Promise.all(
    PARTIES.map((party) => one(`select id from matters where opposing_party = '${party}'`)),
  );
  const clientOf = (at: number) => one(`select client_id from matters where id = '${ids[at]}'`);
  const hearingOf = (at: number) => one(`select id from hearings where matter_id = '${ids[at]}'`);
  const lawyer = await one("select id from users where email is null");
  const asLoader = (statement: string) => db().asLoader(firm.id, (tx) => tx.script(statement));
  const host = (upsert) => sync(db(), LAW_FILES, firm.id, { upsert, delete: {} });

  const edits = [];
  const [barred, hadRemoval] = [new Set<number>(), new Set<number>()];
  let [renames, clientsMade] = [0, 0];
  /** The cells that the last import changed, as they were. */
  let beforeImport: { cell: object; was: object }[] | undefined;

  const steps = {
    editFile({ to, ...where }) {
      cellOf(where).file = VALUES[where.field](where.at)[to];
    },
    async editApp({ at, field, to }) {
      const [cell, value] = [cellOf({ at, field }), VALUES[field](at)[to]];
      if (value === cell.atlas) return;
      const hearing = field === "date" && (await hearingOf(at));
      // A hearing that is added in place of a removed one is another record, and the model has one value for the date.
      if (field === "date" && !hearing && hadRemoval.has(at)) return;
      if (hearing && !value) hadRemoval.add(at);
      const operation =
        field !== "date"
          ? correcting("matters", ids[at], { [field]: value })
          : !hearing
            ? adding("hearings", { matter_id: ids[at], date: value })
            : value
              ? correcting("hearings", hearing, { date: value })
              : removing("hearings", hearing);
      edits.push({ cell, was: cell.atlas, now: value, id: (await write(admin, operation)).id });
      cell.atlas = value;
    },
    async undoEdit() {
      const edit = edits.pop();
      // Putting a hearing back beside another is a person's own doing.
      if (!edit || edit.cell.atlas !== edit.now) return;
      if ((await act(admin, edit.id, "undo")).status === 200) edit.cell.atlas = edit.was;
    },
    async sync({ at, field, to }) {
      if (field === "date") return;
      const value = VALUES[field](at)[to];
      const { notices } = await host({ matters: [{ id: ids[at], [field]: value }] });
      if (!notices.join().includes("Kept as it was changed in Atlas")) cellOf({ at, field }).atlas = value;
    },
    async syncUnderOwnId({ at }) {
      const [{ number, title, client_id }] = (await firm.rows("matters")).filter(({ id }) => id === ids[at]);
      const copy = { id: `host-${at}`, number, title, client_id };
      await host({ matters: [copy] }).catch((error) => expect(error.message).toContain("is in Atlas with the id"));
    },
    async import({ keep }) {
      const before = cells.map((cell) => ({ cell, was: { atlas: cell.atlas, said: cell.said } }));
      const report = await firm.import(register(), { settle: keep ? [{ keep }] : [] });
      const conflicts = [];
      for (const cell of cells) {
        const { field, file, atlas, said } = cell;
        const isGone = field === "date" && atlas === null;
        const isConflict = file !== said && atlas !== said && atlas !== file && !isGone;
        if (isConflict) conflicts.push(`${cell.at + 2} ${field}`);
        if (isConflict ? keep === "file" : file !== said) cell.atlas = file;
        if (!isConflict || keep) cell.said = file;
        // A date that was once removed stays out, and the report says so.
        if (isGone && report.notices.join().includes("as removed in Atlas") && !(await hearingOf(cell.at)))
          cell.atlas = null;
      }
      expect(report.conflicts.map(({ row, field }) => `${row} ${field}`).sort()).toEqual(conflicts.sort());
      const changed = before.filter(({ cell, was }) => cell.atlas !== was.atlas || cell.said !== was.said);
      if (report.details.length > 0) beforeImport = changed;
      else if (changed.length > 0) beforeImport = undefined;
    },
    async undoImport() {
      if (!beforeImport) return;
      const operator = { firmId: firm.id };
      const { id } = await findLastImport(db(), LAW_FILES, operator);
      const undone = await undoLastImport(db(), LAW_FILES, operator, id).catch((error) => {
        expect(error.code).toBe("conflict");
      });
      if (undone) for (const { cell, was } of beforeImport) Object.assign(cell, was);
      beforeImport = undefined;
    },
    async rename({ what, at }) {
      const name =
        ["Zenith", "Orchid", "Falcon", "Juniper", "Lotus"][renames % 5] + " Holdings".repeat(1 + renames++ / 5);
      if (what === "client") await write(admin, correcting("clients", await clientOf(at), { name }));
      else if (what === "lawyer")
        expect((await asAdmin.send("PATCH", `/v1/admin/users/${lawyer}`, { name })).status).toBe(200);
      else [clientNames[at], clientsMade] = [name, clientsMade + 1];
    },
    async bar({ how, at }) {
      const [column, id] = how === "client" ? ["client_id", await clientOf(at)] : ["matter_id", ids[at]];
      await asLoader(
        how === "restrict"
          ? `insert into matter_team values (current_firm(), '${id}', 'admin') on conflict do nothing;
             update matters set restricted = true where id = '${id}'`
          : `insert into walls (firm_id, user_id, ${column}) values (current_firm(), 'outsider', '${id}') on conflict do nothing`,
      );
      barred.add(at);
    },
  };

  async function check() {
    const [matters, hearings] = [await firm.rows("matters"), await firm.rows("hearings")];
    expect(matters.map(({ id }) => id).sort(), "no matter is doubled").toEqual(ids.toSorted());
    expect(await firm.rows("users"), "nobody is doubled").toHaveLength(3);
    expect((await firm.rows("clients")).length, "no client is doubled").toBeLessThanOrEqual(2 + clientsMade);
    const stored = ({ at, field }) =>
      field === "date"
        ? hearings.flatMap(({ matter_id, date }) => (matter_id === ids[at] ? date : [])).join() || null
        : matters.find(({ id }) => id === ids[at])[field];
    expect(cells.map(stored), "no change is lost").toEqual(cells.map(({ atlas }) => atlas));
    const seen = await db().asUser({ firmId: firm.id, userId: "outsider" }, (tx) =>
      tx.rows<{ id: string }>(raw("select id from matters")),
    );
    expect(
      seen.filter(({ id }) => barred.has(ids.indexOf(id))),
      "no barrier is lost",
    ).toEqual([]);
  }
  return { steps, check };
}

test("edits, renames, undos, imports and syncs double no record, and lose no barrier and no change", async () => {
  const history = fc.array(step, { minLength: 1, maxLength: 30, size: "max" });
  const property = fc.asyncProperty(fc.boolean(), history, async (isNumbered, taken) => {
    const { steps, check } = await startFirm(isNumbered);
    for (const { does, ...how } of [...taken, { does: "import" }]) {
      await steps[does](how);
      if (does !== "editFile") await check();
    }
  });
  await fc.assert(property, { ...runs(2), endOnFailure: true });
}, 600_000);
