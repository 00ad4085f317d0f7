import { findRecords } from "../../access/admin/records.ts";
import { addRole, changeRole, removeRole } from "../../access/admin/roles.ts";
import { inviteUser, signOutUser, unlinkUser } from "../../access/admin/sign-in.ts";
import { addToTeam, getMatterAccess, removeFromTeam, setRestricted } from "../../access/admin/teams.ts";
import { addUser, changeUser, listUsers } from "../../access/admin/users.ts";
import { liftWall, listWalls, putUpWall } from "../../access/admin/walls.ts";
import * as api from "../../contracts/endpoints/admin.ts";
import { type Route, route } from "../route.ts";
import { loggingStranded } from "../stranded.ts";

export const adminRoutes: Route[] = [
  route(api.listUsers, ({ caller }, { db }) => listUsers(db, caller)),
  route(api.addUser, ({ caller, body }, { db }) => addUser(db, caller, body)),
  loggingStranded(route(api.changeUser, ({ caller, params, body }, { db }) => changeUser(db, caller, params.id, body))),
  route(api.inviteUser, ({ caller, params, request }, { db, settings }) =>
    inviteUser(db, caller, params.id, settings.ATLAS_PUBLIC_URL ?? new URL(request.url).origin),
  ),
  route(api.signOutUser, ({ caller, params }, { db }) => signOutUser(db, caller, params.id)),
  route(api.unlinkUser, ({ caller, params }, { db }) => unlinkUser(db, caller, params.id)),

  route(api.addRole, ({ caller, body }, { db }) => addRole(db, caller, body)),
  loggingStranded(
    route(api.changeRole, ({ caller, params, body }, { db }) => changeRole(db, caller, params.name, body.permissions)),
  ),
  route(api.removeRole, ({ caller, params }, { db }) => removeRole(db, caller, params.name)),

  route(api.listWalls, ({ caller }, { db }) => listWalls(db, caller)),
  loggingStranded(route(api.putUpWall, ({ caller, body }, { db }) => putUpWall(db, caller, body))),
  route(api.liftWall, ({ caller, query }, { db }) => liftWall(db, caller, query)),

  route(api.findClients, ({ caller, query }, { db }) => findRecords(db, caller, "client", query)),
  route(api.findMatters, ({ caller, query: { search, restricted } }, { db }) =>
    findRecords(db, caller, "matter", { search, restricted: restricted ? restricted === "true" : undefined }),
  ),

  route(api.getMatterAccess, ({ caller, params }, { db }) => getMatterAccess(db, caller, params.id)),
  route(api.setRestricted, ({ caller, params, body }, { db }) => setRestricted(db, caller, params.id, body.restricted)),
  route(api.addToTeam, ({ caller, params }, { db }) => addToTeam(db, caller, params.id, params.user_id)),
  route(api.removeFromTeam, ({ caller, params }, { db }) => removeFromTeam(db, caller, params.id, params.user_id)),
];
