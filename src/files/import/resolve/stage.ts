import { AtlasError } from "../../../contracts/errors.ts";
import { TABLE_NAMES, type TableName } from "../../../contracts/firm-records.ts";
import { counted } from "../columns.ts";
import type { OnProgress, Run } from "../load/run.ts";
import type { Row, Source } from "../source.ts";
import { clientIn, stageClient } from "./clients.ts";
import { stageInvoice } from "./invoices.ts";
import { matterIn, stageMatter } from "./matters.ts";
import { recognise } from "./recognise.ts";
import { RegisterClients } from "./register-clients.ts";
import { Resolver } from "./resolver.ts";
import { exactUser, lawyerIn, stageAdmin, stageUser } from "./users.ts";

interface StageOptions {
  timeZone: string;
  today: string;
  admin: string | undefined;
  maxRows: number;
  onProgress: OnProgress;
}

/** Reads every source into the staging tables, each table after those it refers to. */
export async function stageSources(
  run: Run,
  sources: Source[],
  { timeZone, today, admin, maxRows, onProgress }: StageOptions,
): Promise<void> {
  const resolver = new Resolver(run, today);
  const stagers = stagersFor(resolver);
  let count = 0;
  for (const table of TABLE_NAMES) {
    for (const source of sources.filter((candidate) => candidate.table === table)) {
      for await (const row of source.rows(timeZone, (fraction) => onProgress(`Reading ${source.name}`, fraction))) {
        if (++count > maxRows)
          throw new AtlasError(
            "too_large",
            `This import passes the limit of ${counted(maxRows, "row")}. Import it in parts.`,
          );
        await stagers[table](row);
      }
    }
    if (table === "users" && admin) await stageAdmin(resolver, admin);
    await resolver.finish(table);
  }
}

function stagersFor(resolver: Resolver): Record<TableName, (row: Row) => Promise<void>> {
  const registerClients = new RegisterClients(resolver);
  const userIn = async (row: Row): Promise<string | null> =>
    row.values.user_id ?? (row.values.user ? exactUser(resolver, row, "user", row.values.user) : null);

  return {
    users: (row) => stageUser(resolver, row),
    clients: (row) => stageClient(resolver, row),
    matters: (row) => stageMatter(resolver, row, registerClients),
    invoices: (row) => stageInvoice(resolver, row),

    async matter_team(row) {
      await resolver.stage("matter_team", row, {
        matter_id: (await matterIn(resolver, row)) ?? null,
        user_id: await userIn(row),
      });
    },

    async walls(row) {
      const { client_id, client, matter_id, matter_number, matter, reason } = row.values;
      const [ofClient, ofMatter] = [client_id ?? client, matter_id ?? matter_number ?? matter];
      if (Boolean(ofClient) === Boolean(ofMatter)) {
        const message = `A wall is around one client or one matter, and this row names ${ofClient ? "both" : "neither"}.`;
        resolver.findings.problem(row, undefined, message);
      }
      const around = { client_id: await clientIn(resolver, row), matter_id: await matterIn(resolver, row) };
      await resolver.stage("walls", row, { ...around, user_id: await userIn(row), reason });
    },

    async hearings(row) {
      const { values } = row;
      const [date, time] = values.date?.split(" ") ?? [values.date];
      const resolved = {
        ...values,
        date,
        time: values.time ?? time ?? values.time,
        matter_id: await matterIn(resolver, row),
        counsel_id: await lawyerIn(resolver, row, "counsel"),
      };
      await recognise(resolver, "hearings", row, resolved, { by: "occasion" });
    },

    async tasks(row) {
      const { values } = row;
      const resolved = {
        ...values,
        status: values.status ?? (values.is_done === "true" ? "done" : values.is_done === "false" ? "open" : undefined),
        matter_id: await matterIn(resolver, row),
        assignee_id: await lawyerIn(resolver, row, "assignee"),
      };
      await recognise(resolver, "tasks", row, resolved, {
        by: "occasion",
        mayBe: (stored) => !stored.createdInAtlas || stored.values.due_on === values.due_on,
      });
    },

    async notes(row) {
      const resolved = {
        ...row.values,
        matter_id: await matterIn(resolver, row),
        author_id: await lawyerIn(resolver, row, "author"),
      };
      await recognise(resolver, "notes", row, resolved, { by: "occasion" });
    },
  };
}
