import { join } from "node:path";
import { binOf, outputOf, type Program, runNode } from "./program.ts";

export interface Command {
  /** As the usage gives them: `<file>`, `[question...]`. */
  arguments: string[];
  /** Whether each takes a value, and which where it takes only some. */
  flags: Record<string, { value: boolean; choices?: string[] }>;
}

export function parseHelp(help: string): Command {
  const usage = help.split("\n")[0]?.match(/[<[]\S+/g) ?? [];
  const flags: Command["flags"] = {};
  for (const [, names = "", value, text = ""] of help.matchAll(
    /^ {2}(-[\w-]+(?:, -[\w-]+)?)( <)?(.*(?:\n {3}.*)*)/gm,
  )) {
    const choices = text.match(/\(choices:([^)]*)/)?.[1]?.match(/(?<=[\s:]")[^"]+(?=")/g) ?? undefined;
    for (const name of names.split(", ")) flags[name] = { value: Boolean(value), choices };
  }
  return { arguments: usage.filter((word) => !["[options]", "[command]"].includes(word)), flags };
}

export async function readCommands(program: Program): Promise<Record<string, Command>> {
  const printed = await outputOf(runNode(program, [join(import.meta.dirname, "print-help.mjs"), binOf(program)]));
  return Object.fromEntries(Object.entries<string>(JSON.parse(printed)).map(([name, help]) => [name, parseHelp(help)]));
}

export function commandBreaks(was: Command, now: Command): string[] {
  const needed = (command: Command) => command.arguments.filter((word) => word.startsWith("<")).length;
  const room = (command: Command) => (command.arguments.join().includes("...") ? Infinity : command.arguments.length);
  const flags = Object.entries(was.flags).flatMap(([name, { value, choices = [] }]) => {
    const today = now.flags[name];
    if (!today) return [` ${name}: is gone`];
    if (today.value !== value) return [` ${name}: ${value ? "no longer takes" : "now needs"} a value`];
    return choices.filter((choice) => today.choices?.includes(choice) === false).map((c) => ` ${name}: ${c} is gone`);
  });
  return needed(now) > needed(was) || room(now) < room(was) ? [": takes other arguments", ...flags] : flags;
}
