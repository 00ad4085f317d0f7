import type { UpdateTemplate } from "../../contracts/client-update.ts";
import * as api from "../../contracts/endpoints/client-update.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { STANDARD_TEMPLATE } from "../../practice/client-update/template.ts";
import { clientUpdate } from "../../practice/client-update/update.ts";
import { appendAudit } from "../../store/audit-log.ts";
import type { Identity } from "../../store/database.ts";
import { readUpdateTemplate, replaceUpdateTemplate } from "../../store/update-template.ts";
import { everyRow } from "../read-records.ts";
import { type Route, route } from "../route.ts";
import type { Services } from "../services.ts";

const inForce = (own?: UpdateTemplate) => ({ template: own ?? STANDARD_TEMPLATE, is_standard: !own });

async function reword(caller: Identity, { broker }: Services, template?: UpdateTemplate) {
  const isAdmin = await broker.inSession(caller, async ({ tx, authority }) => {
    const isAdmin = authority.permissions.includes("firm:admin");
    const summary = `${template ? "Changed" : "Reset"} the wording of the client update`;
    if (isAdmin) await replaceUpdateTemplate(tx, template);
    const entry = isAdmin ? { outcome: "executed", detail: { summary, template } } : { outcome: "denied" };
    await appendAudit(tx, caller, [{ action: "template", ...entry }]);
    return isAdmin;
  });
  if (!isAdmin) throw new AtlasError("forbidden", "Only an admin changes the wording of the update.");
  return inForce(template);
}

export const clientUpdateRoutes: Route[] = [
  route(api.getClientUpdate, async ({ caller, params }, services) => {
    const { authority, template } = await services.broker.inSession(caller, async ({ tx, authority }) => ({
      authority,
      ...inForce(await readUpdateTemplate(tx)),
    }));
    return clientUpdate(everyRow(services, caller, "page"), authority, template, params);
  }),
  route(api.getUpdateTemplate, async ({ caller }, { db }) => inForce(await db.asUser(caller, readUpdateTemplate))),
  route(api.saveUpdateTemplate, ({ caller, body }, services) => reword(caller, services, body)),
  route(api.resetUpdateTemplate, ({ caller }, services) => reword(caller, services)),
];
