import { expect, test } from "vitest";

// Other people's code depends on these. A name may be added, but never changed or taken away.
test("the package's exports", async () => {
  expect(Object.keys(await import("../../src/library/index.ts")).sort()).toMatchInlineSnapshot(`
    [
      "AtlasError",
      "Choice",
      "Context",
      "Plan",
      "ToolIntent",
      "ToolResult",
      "Turn",
      "acceptTurn",
      "connectModel",
      "createBrain",
      "judgeTurn",
      "modelPlanner",
      "parseCases",
      "reportOn",
      "runCases",
      "z",
    ]
  `);
  expect(Object.keys(await import("../../src/library/client.ts")).sort()).toMatchInlineSnapshot(`
    [
      "AtlasError",
      "Digest",
      "Operation",
      "Proposal",
      "Query",
      "Read",
      "Reply",
      "TurnRequest",
      "createClient",
    ]
  `);
});

test("the API's operations", async () => {
  const { ENDPOINTS } = await import("../../src/contracts/endpoints/all.ts");
  const operations = ENDPOINTS.map(({ name, endpoint }) => `${name}: ${endpoint.method} ${endpoint.path}`);
  expect(operations.sort()).toMatchInlineSnapshot(`
    [
      "addField: POST /v1/admin/fields",
      "addRecordType: POST /v1/admin/record-types",
      "addToTeam: PUT /v1/admin/matters/{id}/team/{user_id}",
      "addUser: POST /v1/admin/users",
      "cancelProposal: POST /v1/proposals/{id}/cancel",
      "changeField: PATCH /v1/admin/fields/{name}",
      "changeRecordType: PATCH /v1/admin/record-types/{name}",
      "changeUser: PATCH /v1/admin/users/{id}",
      "chooseColumns: PUT /v1/me/columns/{record}",
      "confirmProposal: POST /v1/proposals/{id}/confirm",
      "countRelated: GET /v1/records/{record}/{id}/counts",
      "createProposal: POST /v1/proposals",
      "deleteConversation: DELETE /v1/dock/conversations/{id}",
      "downloadRecords: GET /v1/downloads/{record}/{format}",
      "findClients: GET /v1/admin/clients",
      "findMatters: GET /v1/admin/matters",
      "finishOidcSignIn: GET /v1/auth/oidc/callback",
      "getHealth: GET /healthz",
      "getHistory: GET /v1/records/{record}/{id}/history",
      "getMatterAccess: GET /v1/admin/matters/{id}",
      "getMe: GET /v1/me",
      "getMetrics: GET /metrics",
      "getOpenApi: GET /openapi.json",
      "getOwnSchema: GET /v1/admin/schema",
      "getProposal: GET /v1/proposals/{id}",
      "getReadiness: GET /readyz",
      "getRecord: GET /v1/records/{record}/{id}",
      "getReference: GET /reference",
      "getSignInOptions: GET /v1/auth/options",
      "getStoredValues: GET /v1/records/{record}/{id}/values",
      "inviteUser: POST /v1/admin/users/{id}/sign-in-links",
      "liftWall: DELETE /v1/admin/walls",
      "listAudit: GET /v1/admin/audit",
      "listColleagues: GET /v1/colleagues",
      "listConversations: GET /v1/dock/conversations",
      "listRecords: GET /v1/records/{record}",
      "listRemovals: GET /v1/removals/{record}",
      "listUsers: GET /v1/admin/users",
      "listWalls: GET /v1/admin/walls",
      "markTurn: PUT /v1/dock/turns/{id}/feedback",
      "openMcpStream: GET /mcp",
      "previewImport: POST /v1/imports/preview",
      "putUpWall: POST /v1/admin/walls",
      "removeField: DELETE /v1/admin/fields/{name}",
      "removeFromTeam: DELETE /v1/admin/matters/{id}/team/{user_id}",
      "removeRecordType: DELETE /v1/admin/record-types/{name}",
      "reopenConversation: GET /v1/dock/conversations/{id}",
      "reviseProposal: POST /v1/proposals/{id}/revise",
      "runImport: POST /v1/imports",
      "sendMcpMessage: POST /mcp",
      "setRestricted: PATCH /v1/admin/matters/{id}",
      "signIn: POST /v1/auth/session",
      "signInToDemo: POST /v1/auth/demo",
      "signOut: DELETE /v1/auth/session",
      "signOutUser: DELETE /v1/admin/users/{id}/credentials",
      "startOidcSignIn: GET /v1/auth/oidc/start",
      "syncRecords: POST /v1/sync",
      "takeTurn: POST /v1/dock/turns",
      "undoProposal: POST /v1/proposals/{id}/undo",
      "unmarkTurn: DELETE /v1/dock/turns/{id}/feedback",
    ]
  `);
});
