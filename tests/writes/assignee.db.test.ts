import { expect, test } from "vitest";
import { USERS } from "../support/fixture.ts";
import { useApp } from "../web/site.ts";

const app = useApp();
const warning = (name, role) => [
  `${name} will not be able to mark this done, since the ${role} role cannot change tasks.`,
];

test.each([
  [{ operation: "add_task", matter_id: "m-1", title: "Chase", assignee_id: "u-5" }, warning("Farhan Ali", "accounts")],
  [{ operation: "reassign_task", task_id: "t-3", assignee_id: "u-6" }, warning("Leela Menon", "viewer")],
  [{ operation: "reassign_task", task_id: "t-3", assignee_id: "u-4" }, []],
  [{ operation: "reassign_task", task_id: "t-4", assignee_id: "u-6" }, []],
])("a task that its assignee could not complete warns: %j", async (operation, warnings) => {
  expect((await (await app().as(USERS.partner)).post("/v1/proposals", operation)).body.warnings).toEqual(warnings);
});
