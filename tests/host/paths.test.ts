import { expect, test } from "vitest";
import { pathsFrom } from "../../src/web/embed/paths.ts";

const { toAtlas, toHost } = pathsFrom(
  {
    "/": "/",
    "/cases": "/matters",
    "/cases/new": "/",
    "/cases/:id/*": "/matters/:id",
    "/orgs/:org/bills/:id": "/invoices/:id",
    "/party.php?id=:id": "/clients/:id",
    "#/todo?*": "/tasks",
  },
  (problem) => expect.unreachable(problem),
);

test.each([
  ["/cases/7/documents", "/matters/7"],
  ["/cases/7/?tab=2#top", "/matters/7"],
  ["/cases/SM%2F7", "/matters/SM%2F7"],
  ["/cases/new", "/"],
  ["/cases?sort=mine", "/matters"],
  ["/orgs/3/bills/9", "/invoices/9"],
  ["/party.php?tab=2&id=a/b", "/clients/a%2Fb"],
  ["/#/todo?status=open", "/tasks?status=open"],
  ["/party.php", undefined],
  ["/matters/7", undefined],
])("the host's %s is %s", (host, atlas) => expect(toAtlas(host)).toBe(atlas));

test.each([
  ["/", "/"],
  ["/matters/7", "/cases/7"],
  ["/matters/$&%2F:id", "/cases/$&%2F:id"],
  ["/clients/a%26b", "/party.php?id=a%26b"],
  ["/tasks?status=open", "#/todo?status=open"],
  ["/matters?status=open", undefined],
  ["/matters/..", undefined],
  ["/invoices/9", undefined],
])("Atlas's %s is the host's %s", (atlas, host) => expect(toHost(atlas)).toBe(host));

test("an entry that could lead off the host's site is passed over, with a word to its author", () => {
  const bad = [
    "javascript:void(:id)",
    "//other.example/:id",
    "/\\other.example/:id",
    "/\t/other.example/:id",
    "cases/:id",
  ];
  const problems: string[] = [];
  const paths = pathsFrom(Object.fromEntries(bad.map((host) => [host, "/matters/:id"])), (one) => problems.push(one));
  expect([paths.toHost("/matters/7"), problems.length]).toEqual([undefined, bad.length]);
});
