import { assertPower } from "../../access/auth/credentials.ts";
import * as api from "../../contracts/endpoints/fields.ts";
import { applySchemaFile } from "../../files/fields/apply-file.ts";
import * as own from "../../files/fields/changes.ts";
import { BUILT_IN } from "../../practice/schema.ts";
import type { Identity } from "../../store/database.ts";
import { type Route, route } from "../route.ts";
import type { Services } from "../services.ts";

const editor = (admin: Identity, { db }: Services): own.Editor => ({ db, admin, builtIn: BUILT_IN });

export const fieldRoutes: Route[] = [
  route(
    api.applySchema,
    ({ caller, query, body }, { db }) => {
      assertPower(caller, "lead");
      return applySchemaFile(db, BUILT_IN, caller.firmId, body, { dryRun: query.dry_run === "true" });
    },
    { maxBodyBytes: 2 ** 20 },
  ),
  route(api.getOwnSchema, ({ caller }, services) => own.describeOwnSchema(editor(caller, services))),

  route(api.addField, ({ caller, body }, services) => own.addField(editor(caller, services), body)),
  route(api.changeField, ({ caller, params, body }, services) =>
    own.changeField(editor(caller, services), params.name, body),
  ),
  route(api.removeField, ({ caller, params }, services) => own.removeField(editor(caller, services), params.name)),

  route(api.addRecordType, ({ caller, body }, services) => own.addRecordType(editor(caller, services), body)),
  route(api.changeRecordType, ({ caller, params, body }, services) =>
    own.changeRecordType(editor(caller, services), params.name, body),
  ),
  route(api.removeRecordType, ({ caller, params }, services) =>
    own.removeRecordType(editor(caller, services), params.name),
  ),
];
