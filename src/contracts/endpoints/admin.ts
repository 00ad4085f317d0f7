import { z } from "zod";
import {
  Changed,
  DefinedRole,
  FirmUser,
  Matches,
  MatterAccess,
  NewUser,
  NewWall,
  Role,
  RolePermissions,
  Search,
  SignInLink,
  UserChange,
  Wall,
  WallKey,
} from "../admin.ts";
import { endpoint } from "../endpoint.ts";

export const listUsers = endpoint({
  method: "GET",
  path: "/v1/admin/users",
  summary: "For an admin: the firm's users, and what each role permits",
  caller: "user",
  response: z.object({
    users: z.array(FirmUser),
    roles: z.array(Role),
  }),
});

export const addUser = endpoint({
  method: "POST",
  path: "/v1/admin/users",
  summary: "For an admin: add a user, who starts behind the caller's own walls",
  caller: "user",
  body: NewUser,
  response: FirmUser,
});

export const changeUser = endpoint({
  method: "PATCH",
  path: "/v1/admin/users/{id}",
  summary: "For an admin: change a user's name, address or role, or deactivate or reactivate them",
  caller: "user",
  body: UserChange,
  response: FirmUser,
});

export const inviteUser = endpoint({
  method: "POST",
  path: "/v1/admin/users/{id}/sign-in-links",
  summary: "For an admin: a one-time sign-in link for a user who sees nothing that is hidden from the caller",
  caller: "user",
  response: SignInLink,
});

export const signOutUser = endpoint({
  method: "DELETE",
  path: "/v1/admin/users/{id}/credentials",
  summary: "For an admin: revoke a user's sessions, tokens, sign-in links and password",
  caller: "user",
  response: z.object({ revoked: z.int() }),
});

export const unlinkUser = endpoint({
  method: "DELETE",
  path: "/v1/admin/users/{id}/provider-account",
  summary: "For an admin: let another account at the identity provider sign in with a user's address",
  caller: "user",
  response: Changed,
});

export const addRole = endpoint({
  method: "POST",
  path: "/v1/admin/roles",
  summary: "For an admin: define a role of the firm's own",
  caller: "user",
  body: DefinedRole,
  response: Role,
});

export const changeRole = endpoint({
  method: "PUT",
  path: "/v1/admin/roles/{name}",
  summary: "For an admin: change what a role of the firm's own permits, for all who have it",
  caller: "user",
  body: z.strictObject({ permissions: RolePermissions }),
  response: Role,
});

export const removeRole = endpoint({
  method: "DELETE",
  path: changeRole.path,
  summary: "For an admin: remove a role of the firm's own that nobody has",
  caller: "user",
  response: Role,
});

export const listWalls = endpoint({
  method: "GET",
  path: "/v1/admin/walls",
  summary: "For an admin: the walls around clients and matters that the caller can see",
  caller: "user",
  response: z.object({ walls: z.array(Wall) }),
});

export const putUpWall = endpoint({
  method: "POST",
  path: "/v1/admin/walls",
  summary: "For an admin: hide a client or a matter from a user",
  caller: "user",
  body: NewWall,
  response: Wall,
});

export const liftWall = endpoint({
  method: "DELETE",
  path: "/v1/admin/walls",
  summary: "For an admin: lift another user's wall",
  caller: "user",
  query: WallKey,
  response: Wall,
});

export const findClients = endpoint({
  method: "GET",
  path: "/v1/admin/clients",
  summary: "For an admin: find a client by name",
  caller: "user",
  query: Search,
  response: Matches,
});

export const findMatters = endpoint({
  method: "GET",
  path: "/v1/admin/matters",
  summary: "For an admin: find a matter by number or title, or the restricted ones",
  caller: "user",
  query: Search.extend({ restricted: z.enum(["true", "false"]).optional() }),
  response: Matches,
});

export const getMatterAccess = endpoint({
  method: "GET",
  path: "/v1/admin/matters/{id}",
  summary: "For an admin: a matter's team, and whether it is restricted to them",
  caller: "user",
  response: MatterAccess,
});

export const setRestricted = endpoint({
  method: "PATCH",
  path: "/v1/admin/matters/{id}",
  summary: "For an admin: restrict a matter to its team, or open it to the firm",
  caller: "user",
  body: z.strictObject({ restricted: z.boolean() }),
  response: Changed,
});

export const addToTeam = endpoint({
  method: "PUT",
  path: "/v1/admin/matters/{id}/team/{user_id}",
  summary: "For an admin: add a user to a matter's team",
  caller: "user",
  response: Changed,
});

export const removeFromTeam = endpoint({
  method: "DELETE",
  path: "/v1/admin/matters/{id}/team/{user_id}",
  summary: "For an admin: take a user off a matter's team",
  caller: "user",
  response: Changed,
});
