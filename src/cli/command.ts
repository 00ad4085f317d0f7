import { type Command, InvalidArgumentError } from "commander";
import type { z } from "zod";
import { describeIssues } from "../contracts/errors.ts";
import { DatabaseUrl } from "../settings.ts";
import { DEFAULT_DATA } from "./store.ts";
import { show, toJson } from "./terminal.ts";

export interface CommandSpec {
  /** The name and its arguments, as in "import <folder>". */
  usage: string;
  summary: string;
  examples: [string, ...string[]];
  /** Adds --data and --database, for `withStore`. */
  store?: boolean;
  /** Adds --json, for `print`. */
  json?: boolean;
}

export interface JsonFlag {
  json?: boolean;
}

export function addCommand(parent: Command, { usage, summary, examples, store, json }: CommandSpec): Command {
  const command = parent.command(usage).description(summary);
  if (store) {
    command
      .option("--data <path>", `the embedded store's folder (default: ATLAS_DATA, or ${DEFAULT_DATA})`)
      .option("--database <url>", "a PostgreSQL server, in its place (default: DATABASE_URL)", parsedBy(DatabaseUrl));
  }
  if (json) command.option("--json", "print JSON");
  const heading = examples.length > 1 ? "Examples" : "Example";
  return command.addHelpText("after", `\n${heading}:\n${examples.map((example) => `  ${example}`).join("\n")}`);
}

/** Checks a flag's value, so that an error names the flag. */
export const parsedBy =
  <Value>(schema: z.ZodType<Value>) =>
  (text: string): Value => {
    const parsed = schema.safeParse(text);
    if (!parsed.success) throw new InvalidArgumentError(`It ${describeIssues(parsed.error)}.`);
    return parsed.data;
  };

/** Prints `data` under --json, and otherwise `text`. */
export function print({ json }: JsonFlag, data: unknown, text: string): void {
  show(json ? toJson(data, 2) : text);
}
