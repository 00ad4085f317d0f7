import { validate } from "@readme/openapi-parser";
import { Ajv2020 } from "ajv/dist/2020.js";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ENDPOINTS } from "../../src/contracts/endpoints/all.ts";
import { ERROR_STATUS, ErrorBody } from "../../src/contracts/errors.ts";
import { ROUTES } from "../../src/server/routes/all.ts";
import { startApp, type TestApp } from "../support/app.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { describeInBrowser, PHONE } from "../web/browser.ts";

const db = useDatabase();
let app: TestApp;
let document = {};
beforeAll(async () => {
  app = await startApp(db());
  document = (await app.anonymous.get("/openapi.json")).body;
});
afterAll(() => app?.close());

const addresses = (list) => list.map(({ endpoint: { method, path } }) => `${method} ${path}`).sort();
const operations = () =>
  Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method: method.toUpperCase() })),
  );

test("the document is valid OpenAPI, by a validator that can tell", async () => {
  expect(await validate(structuredClone(document))).toMatchObject({ valid: true, warnings: [] });
  const broken = structuredClone(document);
  broken.paths["/v1/proposals/{id}"].get.parameters = [];
  expect((await validate(broken)).valid).toBe(false);
});

test("it describes each route that the server has, and no other, under a name of its own", () => {
  expect(addresses(operations().map((endpoint) => ({ endpoint })))).toEqual(addresses(ROUTES));
  expect(new Set(ENDPOINTS.map(({ name }) => name)).size).toBe(ROUTES.length);
});

test("real replies fit it", async () => {
  const ajv = new Ajv2020({ strict: false, validateFormats: false });
  const admin = await app.as(USERS.admin);
  function expectToFit(id, { status, body }) {
    const { responses } = operations().find(({ operationId }) => operationId === id);
    const { schema } = responses[status].content["application/json"];
    const check = ajv.compile({ ...schema, components: document.components });
    expect(check(body), `${id}: ${ajv.errorsText(check.errors)}`).toBe(true);
    expect(check({}), id).toBe(false);
  }
  const messages = [
    "clients with an open matter",
    "matters for Sharma",
    "show tasks",
    "catch me up on IN-2025-0001",
    "how many open matters and how many clients?",
    "add a task to IN-2025-0001: call",
  ];
  for (const message of messages) expectToFit("takeTurn", await admin.ask(message));
  expectToFit("listRecords", await admin.get("/v1/records/invoices"));
  expectToFit("listRecords", await admin.get("/v1/records/matters?client_id=Sharma"));
  for (const name of ["query_tasks", "needs_attention", "catch_up"]) {
    const message = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name } };
    const accept = "application/json, text/event-stream";
    expectToFit("sendMcpMessage", await admin.send("POST", "/mcp", message, { accept }));
  }
  expectToFit("getRecord", await admin.get("/v1/records/matters/m-1"));
  for (const id of ["getMe", "listConversations", "listUsers", "listWalls", "listAudit", "listColleagues", "getHealth"])
    expectToFit(id, await admin.get(operations().find(({ operationId }) => operationId === id).path));
});

test("every route fails in the one error shape, with its code's status", async () => {
  function expectFailure({ status, body }, where) {
    expect(ErrorBody.safeParse(body).success, where).toBe(true);
    expect(status, where).toBe(ERROR_STATUS[body.error.code]);
    return body.error.code;
  }
  const callers = { user: await app.as(USERS.admin), service: await app.asService(1), anyone: app.anonymous };
  for (const { method, path, caller, body } of ROUTES.map(({ endpoint }) => endpoint)) {
    const unknown = path.replace(/\{\w+\}/g, "none");
    if (caller !== "anyone")
      expect(expectFailure(await app.anonymous.send(method, unknown), path)).toBe("unauthenticated");
    // MCP has errors of its own for a message, which tests/mcp checks.
    if (path === "/mcp") continue;
    if (body) expect(expectFailure(await callers[caller].send(method, unknown, "text"), path)).toBe("invalid");
    else if (unknown !== path) expectFailure(await callers[caller].send(method, unknown), path);
  }
  expect(expectFailure(await callers.user.get("/v1/nothing"), "an unknown path")).toBe("not_found");
});

describeInBrowser("the reference page", (open) => {
  test("shows every section and tries an operation, on a phone, with no sign-in and no other origin", async () => {
    const page = await open(app, null, "/reference", PHONE);
    await page.locator("#operations-tag-Health button").click();
    expect(await page.locator(".opblock-tag").count()).toBe(document.tags.length);
    const health = page.locator("#operations-Health-getHealth");
    await health.getByRole("button").first().click();
    await health.getByRole("button", { name: "Try it out" }).click();
    await health.getByRole("button", { name: "Execute" }).click();
    expect(await health.locator(".live-responses-table tbody").innerText()).toMatch(/^200/);
    expect(await page.locator("html").evaluate((root) => root.scrollWidth)).toBe(PHONE.viewport.width);
  });
});
