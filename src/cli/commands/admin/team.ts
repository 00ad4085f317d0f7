import type { Command } from "commander";
import { findStranded } from "../../../access/admin/stranded.ts";
import { addToTeam, getMatterAccess, removeFromTeam, setRestricted } from "../../../access/admin/teams.ts";
import type { MatterAccess } from "../../../contracts/admin.ts";
import { printableLine } from "../../../contracts/printable.ts";
import { addCommand, print } from "../../command.ts";
import { formatTable } from "../../table.ts";
import { wordStranded } from "./leaving.ts";
import { addFirmCommand, asOperator, type FirmFlags, MATTER_OPTION, type Operator, USER_OPTION } from "./operator.ts";

type Flags = FirmFlags & { matter: string; user: string };
type TeamChange = (operator: Operator, matterId: string, flags: Flags) => Promise<unknown>;

export function addTeamCommands(program: Command): void {
  const team = addCommand(program, {
    usage: "team",
    summary: "Show or change a matter's team, or restrict the matter to it",
    examples: ["atlas team show --matter IN-2026-0010"],
  });

  /** Each ends by showing the team as it now is. */
  const command = (name: string, summary: string, change?: TeamChange, exampleFlags = ""): Command =>
    addFirmCommand(team, name, summary, `atlas team ${name} --matter IN-2026-0010${exampleFlags}`)
      .requiredOption(...MATTER_OPTION)
      .action((flags: Flags) =>
        asOperator(flags, async (operator) => {
          const id = await operator.idOf("matter", flags.matter);
          const before = await getMatterAccess(operator.db, operator.actor, id);
          await change?.(operator, id, flags);
          const access = await getMatterAccess(operator.db, operator.actor, id);
          const lost = access.restricted ? before.would_lose : [];
          const losers = [
            ...wordLosers("They have lost it", lost),
            ...wordLosers("Restricted, it would be lost to", access.would_lose),
          ];
          print(flags, { ...access, lost }, [describe(access), ...losers].join("\n"));
        }),
      );

  const memberCommand = (name: string, summary: string, change: typeof addToTeam): Command =>
    command(
      name,
      summary,
      async ({ db, actor, idOf }, id, { user }) => change(db, actor, id, await idOf("user", user)),
      " --user asha@example.com",
    ).requiredOption(...USER_OPTION);

  command("show", "Show a matter's team");
  memberCommand("add", "Add a user to a matter's team", addToTeam);
  memberCommand("remove", "Take a user off a matter's team", removeFromTeam);
  command("restrict", "Hide a matter from all but its team", ({ db, actor }, id) => setRestricted(db, actor, id, true));
  command("unrestrict", "Open a matter to the firm", ({ db, actor }, id) => setRestricted(db, actor, id, false));

  addFirmCommand(team, "stranded", "List what is restricted and has no active member", "atlas team stranded").action(
    (flags: FirmFlags) =>
      asOperator(flags, async ({ db, actor }) => {
        const stranded = await findStranded(db, actor.firmId);
        print(
          flags,
          { stranded },
          stranded.length ? wordStranded(stranded) : "Someone can see every restricted matter.",
        );
      }),
  );
}

function describe({ label, restricted, team }: MatterAccess): string {
  const rows = team.map(({ name, email, role, active, walled }) => [
    name,
    email ?? "",
    role,
    [!active && "deactivated", walled && "walled off"].filter(Boolean).join(", "),
  ]);
  const heading = `${label} is ${restricted ? "restricted to its team" : "open to the firm"}.`;
  return `${heading}\n${team.length ? formatTable(rows) : "Nobody is on its team."}`;
}

function wordLosers(lead: string, losers: MatterAccess["would_lose"]): string[] {
  const names = losers.map(({ name, responsible }) => (responsible ? `${name} (its responsible lawyer)` : name));
  return names.length ? [printableLine(`${lead}: ${names.join(", ")}.`)] : [];
}
