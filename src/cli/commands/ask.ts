import type { Command } from "commander";
import { addUserFlags, type UserFlags, withUser } from "../acting-user.ts";
import { addCommand, type JsonFlag } from "../command.ts";
import { FIRST_QUESTION } from "../demo-firm.ts";
import { warn } from "../terminal.ts";

export function addAskCommands(program: Command): void {
  const command = addCommand(program, {
    usage: "ask [question...]",
    summary: "Ask one question or, given none, hold a conversation",
    examples: [`atlas ask --demo "${FIRST_QUESTION}"`, "atlas ask --as meera@example.com"],
    store: true,
    json: true,
  });
  addUserFlags(command)
    .option("--page <path>", "the page to ask from, such as /clients/cl-100")
    .action((words: string[], flags: UserFlags & JsonFlag & { page?: string }) =>
      withUser(flags, async (db, settings, user) => {
        const { brokerFromSettings } = await import("../../assemble.ts");
        const { askOnce, converse } = await import("../conversation.ts");
        const talk = { broker: brokerFromSettings(db, settings), user, page: flags.page, json: flags.json };
        if (words.length) return askOnce(talk, words.join(" "));
        if (process.stdin.isTTY) warn(`Asking as ${user.name} (${user.role}). Ctrl-D ends the conversation.`);
        return converse(talk);
      }),
    );
}
