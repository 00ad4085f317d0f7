import type { Command } from "commander";
import { findStranded, type Stranded } from "../../../access/admin/stranded.ts";
import type { WorkInMatter } from "../../../contracts/endpoints/leaving.ts";
import { AtlasError } from "../../../contracts/errors.ts";
import { printableLine } from "../../../contracts/printable.ts";
import { calendarClock, readSettings, Settings } from "../../../settings.ts";
import { print } from "../../command.ts";
import { warn } from "../../terminal.ts";
import { addFirmCommand, asOperator, type FirmFlags, MATTER_OPTION, USER_OPTION } from "./operator.ts";

type Flags = FirmFlags & { user: string; to?: string; matter?: string };

const TO_OPTION = [
  "--to <email>",
  "the colleague who takes their open work, as far as that colleague can see it",
] as const;

export function addLeavingCommands(user: Command): void {
  addFirmCommand(user, "work", "List the open work that a user holds", "atlas user work --user asha@example.com")
    .requiredOption(...USER_OPTION)
    .action((flags: Flags) =>
      asOperator(flags, async ({ db, actor, idOf }) => {
        const { listWork } = await import("../../../practice/leaving/handover.ts");
        const { work } = await listWork(db, actor, await idOf("user", flags.user), now());
        print(flags, { work }, work.length ? wordWork(work) : "They hold no open work.");
      }),
    );

  addFirmCommand(
    user,
    "deactivate",
    "Sign a user out and keep them out",
    "atlas user deactivate --user asha@example.com --to ravi@example.com",
  )
    .requiredOption(...USER_OPTION)
    .option(...TO_OPTION)
    .action((flags: Flags) => leave(flags, true));

  addFirmCommand(
    user,
    "hand-over",
    "Give a user's open work to a colleague",
    "atlas user hand-over --user asha@example.com --to ravi@example.com",
  )
    .requiredOption(...USER_OPTION)
    .requiredOption(...TO_OPTION)
    .option(...MATTER_OPTION)
    .action((flags: Flags) => leave(flags, false));
}

const now = (): Date => calendarClock(readSettings(Settings, process.env))();

const leave = (flags: Flags, deactivate: boolean): Promise<void> =>
  asOperator(flags, async ({ db, actor, idOf }) => {
    const { handOver, listWork } = await import("../../../practice/leaving/handover.ts");
    const id = await idOf("user", flags.user);
    const to = flags.to === undefined ? undefined : await idOf("user", flags.to);
    const only = flags.matter === undefined ? undefined : await idOf("matter", flags.matter);
    const { work, colleagues } = await listWork(db, actor, id, now());
    const taker = colleagues.find((colleague) => colleague.id === to);
    if (to && !taker)
      throw new AtlasError(
        "conflict",
        "--to must be another user, who is active and may read records. Nothing was changed.",
      );
    const asked = work.filter(({ matter }) => !only || matter?.id === only).flatMap(({ items }) => items);
    const give = to ? asked.map(({ record, id }) => ({ record, id, to })) : [];

    const { user, given, left } = await handOver(db, actor, id, { give, deactivate }, now());
    const stranded = await findStranded(db, actor.firmId, id);
    const unseen = given < give.length ? ` ${taker?.name} cannot see the rest.` : "";
    const paragraphs = [
      deactivate && printableLine(`${user.name} is deactivated.`),
      taker && printableLine(`Handed ${given} of ${give.length} over to ${taker.name}.${unseen}`),
      left.length > 0 && `Still with them, until \`atlas user hand-over\`:\n${wordWork(left)}`,
      stranded.length > 0 && wordStranded(stranded),
    ];
    print(flags, { ...user, given, left, stranded }, paragraphs.filter(Boolean).join("\n\n"));
  });

const listed = (heading: string, lines: string[]): string[] =>
  [`  ${heading}`, ...lines.map((line) => `    ${line}`)].map(printableLine);

const wordWork = (work: WorkInMatter[]): string =>
  work
    .flatMap(({ matter, items }) =>
      listed(
        matter?.label ?? "In no matter",
        items.map(({ label }) => label),
      ),
    )
    .join("\n");

export const wordStranded = (stranded: Stranded[]): string =>
  [
    "Restricted, and with no active member, so that nobody can see it. To hand it over:",
    ...stranded.flatMap(({ label, remedy }) => listed(label, remedy)),
  ].join("\n");

/** For a command that can take someone's access away. The warning is no part of its output, which a program may read. */
export const warningOfStranded: typeof asOperator = (flags, work) =>
  asOperator(flags, async (operator) => {
    const find = () => findStranded(operator.db, operator.actor.firmId);
    const before = await find();
    await work(operator);
    const stranded = (await find()).filter(({ id }) => !before.some((one) => one.id === id));
    if (stranded.length) warn(wordStranded(stranded));
  });
