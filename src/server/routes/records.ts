import sql from "sql-template-tag";
import { countUnder } from "../../broker/reads/belonging.ts";
import { chooseColumns, countRelated, getRecord, listRecords } from "../../contracts/endpoints/records.ts";
import { AtlasError, parseOrReject } from "../../contracts/errors.ts";
import { fromSearch } from "../../schema/list-path.ts";
import { Name } from "../../schema/params-schema.ts";
import { flagsOf, shownFields } from "../../schema/shown.ts";
import { checkColumns, readRecords, recordInPath } from "../read-records.ts";
import { type Route, route } from "../route.ts";

export const recordRoutes: Route[] = [
  route(listRecords, async ({ caller, params, query: { page, page_size: size }, request }, services) => {
    const { schema } = await services.broker.describe(caller);
    const search = new URL(request.url).searchParams;
    search.delete("page_size");
    const query = fromSearch(schema, recordInPath(schema, params.record), search);
    if (query.groupBy && page > 1) throw new AtlasError("invalid", "Groups have one page. Download them for all.");
    return readRecords(services, caller, query, { action: "page", page: { offset: (page - 1) * size, size } });
  }),

  route(getRecord, async ({ caller, params }, services) => {
    const {
      schema,
      authority: { permissions },
    } = await services.broker.describe(caller);
    const record = recordInPath(schema, params.record);
    const missing = new AtlasError("not_found", `There is no such ${record.singular}.`);
    if (!Name.safeParse(params.id).success) throw missing;
    const query = {
      record: record.name,
      filters: [{ field: record.entity ? `${record.entity}_id` : "id", values: [params.id] }],
      show: [...shownFields(record, permissions), ...flagsOf(record, permissions)],
    };
    // The tool takes a name as readily as an id, but an address holds only an id.
    const read = await readRecords(services, caller, query, { action: "page", page: { offset: 0, size: 2 } }).catch(
      (error) => Promise.reject(error instanceof AtlasError && error.code === "conflict" ? missing : error),
    );
    if (read.rows[0]?.id !== params.id) throw missing;
    return read;
  }),

  route(countRelated, ({ caller, params }, { broker }) =>
    broker.inSession(caller, async (session) => ({
      counts: await countUnder(session, recordInPath(session.schema, params.record), parseOrReject(Name, params.id)),
    })),
  ),

  route(chooseColumns, ({ caller, params, body }, { broker }) =>
    broker.inSession(caller, async ({ tx, schema, authority }) => {
      const record = recordInPath(schema, params.record);
      const columns = checkColumns(record, body.columns, authority.permissions);
      await tx.rows(sql`
        insert into list_columns values (current_firm(), current_member(), ${record.name}, ${columns}::text[])
        on conflict (firm_id, user_id, record) do update set columns = excluded.columns`);
      return { columns };
    }),
  ),
];
