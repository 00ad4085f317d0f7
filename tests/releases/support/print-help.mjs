// node print-help.mjs PROGRAM: the help of every command, as JSON. A process for each would take seconds in all, so
// the program's entry is run again in this one.
import { pathToFileURL } from "node:url";

const [node, , program] = process.argv;
const print = process.stdout.write.bind(process.stdout);
const helps = {};

async function read(words) {
  let help = "";
  process.stdout.write = (text) => {
    help += text;
    return true;
  };
  process.argv = [node, program, ...words, "--help"];
  await import(`${pathToFileURL(program)}?${words.join("-")}`);
  helps[["atlas", ...words].join(" ")] = help;
  // Commands may be listed under any heading but these.
  const lists = help.split(/\n\n/).filter((part) => !/^(Usage|Examples?):/.test(part));
  for (const [, name] of lists.join("\n").matchAll(/^ {2}([a-z][\w-]*)/gm)) {
    if (name !== "help" && help.startsWith(`Usage: ${["atlas", ...words].join(" ")}`) && help.includes("[command]")) {
      await read([...words, name]);
    }
  }
}

process.stdout.setMaxListeners(0);
await read([]);
print(JSON.stringify(helps));
