import type { Command } from "commander";
import {
  findWebhook,
  removeWebhook,
  setWebhook,
  type WebhookSettings,
  type WebhookState,
} from "../../access/admin/webhook.ts";
import { addCommand, print } from "../command.ts";
import { addFirmCommand, asOperator, type FirmFlags } from "./admin/operator.ts";

const SET = "atlas webhook set https://app.example.com/atlas-changes";

export function addWebhookCommands(program: Command): void {
  const webhook = addCommand(program, {
    usage: "webhook",
    summary: "Send what people change in Atlas to a host system",
    examples: [SET],
  });

  addFirmCommand(webhook, "set <url>", "Set the address, try it at once, and print the signing secret", SET)
    .option("--after <cursor>", "start after this change (default: where it has got to, or the beginning)")
    .option("--new-secret", "replace the secret")
    .option("--allow-http", "allow http:// to another machine")
    .action((url: string, flags: FirmFlags & Omit<WebhookSettings, "url">) =>
      asOperator(flags, async ({ db, actor }) => {
        const set = await setWebhook(db, actor.firmId, { ...flags, url });
        print(flags, set, set.secret);
      }),
    );

  addFirmCommand(webhook, "show", "Show the address, what is waiting, and why", "atlas webhook show").action(
    (flags: FirmFlags) =>
      asOperator(flags, async ({ db, actor }) => {
        const found = await findWebhook(db, actor.firmId);
        print(flags, { webhook: found }, found ? describe(found) : "This firm has no webhook.");
      }),
  );

  addFirmCommand(webhook, "remove", "Stop sending", "atlas webhook remove").action((flags: FirmFlags) =>
    asOperator(flags, async ({ db, actor }) => print(flags, await removeWebhook(db, actor.firmId), "Removed.")),
  );
}

function describe({ url, waiting, failures, last_failure, next_try }: WebhookState): string {
  const lines = [url, `Changes waiting: ${waiting}.`];
  if (failures > 0)
    lines.push(
      `Failed tries: ${failures}. The last time, ${last_failure}.`,
      next_try ? `The next try is at ${next_try}.` : "Nothing more is sent until the address is set again.",
    );
  return lines.join("\n");
}
