import { join } from "node:path";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { reportFailure } from "../../src/cli/exit.ts";
import { createProgram } from "../../src/cli/program.ts";
import { packagePath } from "../../src/package-path.ts";
import { runCommand } from "../support/command.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { scratchFolder } from "../support/scratch.ts";

const db = useDatabase();
const scratch = scratchFolder();
afterAll(scratch.remove);

const walk = (parent, path = []) =>
  parent.commands.flatMap((command) => {
    const words = [...path, command.name()];
    return [{ name: words.join(" "), command }, ...walk(command, words)];
  });
const COMMANDS = walk(createProgram());
const having = (flag) => COMMANDS.filter(({ command }) => command.options.some(({ long }) => long === flag));
const namesOf = (commands) => commands.map(({ name }) => name);

/** A shell's words, for lines as plain as the examples are. */
const wordsOf = (line) => line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));

/** Without actions, a line is only parsed. */
async function run(words, { withActions = true } = {}) {
  const program = createProgram();
  let printed = "";
  const keep = (text) => {
    printed += text;
  };
  const errors = vi.spyOn(console, "error").mockImplementation(keep);
  onTestFinished(() => errors.mockRestore());
  for (const { command } of walk(program)) {
    command.configureOutput({ writeOut: keep, writeErr: keep });
    if (!withActions) command.action(() => {});
  }
  const code = await program.parseAsync(words, { from: "user" }).then(
    () => 0,
    (error) => reportFailure(error, words.includes("--json")),
  );
  return { code, printed };
}

describe.each(namesOf(COMMANDS))("atlas %s", (name) => {
  test("has --help, with examples of itself that parse", async () => {
    const { code, printed } = await run([...wordsOf(name), "--help"]);
    const examples = printed.split(/^Examples?:$/m)[1]?.match(new RegExp(`(?<=atlas )${name}\\b[^>|\n]*`, "g")) ?? [];
    expect([code, examples.length > 0]).toEqual([0, true]);
    for (const example of examples)
      expect(await run(wordsOf(example), { withActions: false }), example).toEqual({ code: 0, printed: "" });
  });

  test("exits with 2 for a flag that it does not have", async () => {
    const printed = expect.stringContaining("Add --help for usage.");
    expect(await run([...wordsOf(name), "--no-such-flag"])).toEqual({ code: 2, printed });
  });
});

const user = `--user ${USERS.viewer.email} --firm iyer`;
const matter = "--matter IN-2025-0001";

/** Each command that prints data, with what it needs, in an order in which all succeed. */
const PRINTING = {
  ask: `"how many matters?" --as ${USERS.partner.email}`,
  export: `"${join(scratch.path, "firm")}" --firm iyer`,
  import: `"${join(scratch.path, "firm")}" --firm iyer --dry-run`,
  "undo-import": "--firm iyer",
  invite: user,
  token: user,
  "token list": user,
  "token revoke": user,
  "user list": "--firm iyer",
  "user add": "--name Asha --email asha@iyer.example --role viewer --firm iyer",
  "user change": `${user} --role associate`,
  "user deactivate": user,
  "user reactivate": user,
  "user unlink": user,
  "user work": user,
  "user hand-over": `${user} --to ${USERS.partner.email}`,
  "role add": "--name auditor --permissions matters:read --firm iyer",
  "role change": "--name auditor --permissions matters:read,expenses:read --firm iyer",
  "role list": "--firm iyer",
  "role remove": "--name auditor --firm iyer",
  "team stranded": "--firm iyer",
  "team show": `${matter} --firm iyer`,
  "team add": `${matter} ${user}`,
  "team remove": `${matter} ${user}`,
  "team restrict": `${matter} --firm iyer`,
  "team unrestrict": `${matter} --firm iyer`,
  "wall add": `${matter} ${user}`,
  "wall list": "--firm iyer",
  "wall lift": `${matter} ${user}`,
  "duplicate list": "--firm iyer",
  "duplicate merge": "--table clients --keep cl-101 --merge cl-202 --firm iyer",
  "duplicate decide": "--same clients:cl-202=cl-101 --firm iyer",
  "firm add": "lake",
  "firm read-only": "--firm iyer",
  "schema apply": `"${packagePath("examples/host/schema.json")}" --firm iyer`,
  "webhook set": "http://127.0.0.1/changes --firm iyer",
  "webhook show": "--firm iyer",
  "webhook remove": "--firm iyer",
  audit: "--firm iyer",
  feedback: "--firm iyer",
  eval: "",
};
/** These serve, or say only that they are done, or only hold other commands. */
const NOT_PRINTING = [
  "demo",
  "serve",
  "mcp",
  "brain",
  "migrate",
  "backup",
  "restore",
  "user",
  "role",
  "team",
  "wall",
  "duplicate",
  "firm",
  "schema",
  "webhook",
];

test("every command takes --json, but for those that print no data", () => {
  expect(namesOf(having("--json")).sort()).toEqual(Object.keys(PRINTING).sort());
  expect(namesOf(COMMANDS).filter((name) => !(name in PRINTING) && !NOT_PRINTING.includes(name))).toEqual([]);
});

const withStore = namesOf(having("--database"));
const lineOf = (name) => wordsOf(`${name} ${PRINTING[name]} --json`);

test.each(Object.keys(PRINTING))("atlas %s --json prints JSON and nothing else", async (name) => {
  const { code, stdout, stderr } = await runCommand([...lineOf(name), ...(withStore.includes(name) ? db().flags : [])]);
  expect(code, stderr).toBe(0);
  expect(Object.keys(JSON.parse(stdout))).not.toEqual([]);
});

test.each(withStore.filter((name) => name in PRINTING && !["import", "firm add"].includes(name)))(
  "atlas %s exits with 3, and an error in the API's shape, for a store that is not there",
  async (name) => {
    const { code, printed } = await run([...lineOf(name), "--data", join(scratch.path, "none")]);
    expect([code, JSON.parse(printed).error.code]).toEqual([3, "not_found"]);
  },
);
