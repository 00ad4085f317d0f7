import { ROUTES } from "../../catalog/routes.ts";
import { toolIntent } from "../../contracts/tools.ts";
import type { Plan } from "../../contracts/turn.ts";
import { phrasesOf } from "../../language/lexicon.ts";
import type { Tag } from "../../language/sense.ts";
import type { Token } from "../../language/tokens.ts";
import { findRecord } from "../../records/registry.ts";
import { absorbNouns, chooseName, withCity } from "./names.ts";
import type { Item, Reading } from "./reading.ts";

/** About the page, about Atlas, or just good manners. */
export function readOrientation(reading: Reading): Plan {
  const topic = reading.take("orientPage") ? "page" : reading.take("orientAtlas") ? "atlas" : undefined;
  if (topic)
    reading.use(
      ...reading.open.filter(
        (item) => item.is("orientAtlas", "here", "page", "about", "me", "this") || (item.noun && item.next?.is("page")),
      ),
    );
  reading.finish();
  if (topic) return { action: "orient", topic };
  const isManners = reading.loose.every(
    (item) => item.is("greeting", "thanks", "honorific") || /^(ok|okay|atlas|there|so|very)$/.test(item.words),
  );
  if (!isManners || !reading.said("greeting", "thanks")) reading.fail();
  return { action: "orient", topic: reading.said("thanks") ? "thanks" : "atlas" };
}

/** The one client or matter that the rest of the reading names. */
export function takeOneRecord(reading: Reading): Record<string, string> {
  absorbNouns(reading, true);
  const item = reading.open.find((one) => one.as("name")) ?? reading.fail();
  const { entity, text } = chooseName(reading, item);
  reading.use(item);
  if (entity === "client") return { client_id: withCity(reading, item, text) };
  return entity === "matter" ? { matter_id: text } : reading.fail(item);
}

/** Pages that are not the list of a record type, which its noun already names. */
const PAGE_NAMES = new Map(
  ROUTES.filter(({ path }) => !findRecord(path.slice(1))).flatMap(({ key, words }) =>
    phrasesOf(words).map((phrase) => [phrase, key] as const),
  ),
);

export function tagPages(tokens: Token[]): Tag[] {
  return tokens.flatMap((_, from) =>
    [1, 2].flatMap((length): Tag[] => {
      const route =
        from + length <= tokens.length &&
        PAGE_NAMES.get(
          tokens
            .slice(from, from + length)
            .map(({ plain, key }) => (PAGE_NAMES.has(key) ? key : plain))
            .join(" "),
        );
      return route ? [{ from, to: from + length, cost: 1.05, senses: [{ kind: "page", route }] }] : [];
    }),
  );
}

export function readNavigation(reading: Reading): Plan {
  const go = reading.open.find((item) => item.is("go"));
  const page = reading.open.find((item) => item.is("page"));
  const show = reading.said("show");
  if (!go && !page && !show) reading.fail();
  if (page) reading.remove(page);
  reading.use(go, ...reading.open.filter((item) => item.words === "the list"));

  if (reading.open.some((item) => item.as("name"))) {
    // "Show the Acme matter" may be asking about it; "open Acme matters" is asking for the open ones.
    const isPlain =
      !go &&
      !page &&
      !reading.open.some(
        (item) => item.all("name").every(({ entity }) => entity === "matter" || entity === "party") && item.as("name"),
      );
    if (isPlain) reading.fail();
    reading.use(...reading.open.filter(({ words }) => words === "for me"));
    const params = takeOneRecord(reading);
    reading.finish();
    return { action: "fetch", intent: toolIntent("open_record", params) };
  }

  const mine = reading.take("me");
  const keyOf = (item: Item): string | undefined =>
    item.as("page")?.route ?? item.noun ?? (/^billing/.test(item.words) && (page || go) ? "invoices" : undefined);
  const target = reading.open.find(keyOf) ?? reading.fail();
  const isStatus =
    go?.words === "open" &&
    !page &&
    !target.follows("the") &&
    !mine &&
    ["matters", "tasks", "invoices"].includes(target.noun ?? "");
  const isQuestion =
    !go &&
    !page &&
    (reading.said("list", "which", "we", "total", "pronoun", "that", "ever") ||
      (target.noun && (!target.isPlural || target.noun === "notes")) ||
      (mine && target.noun !== "clients"));
  if (
    isStatus ||
    isQuestion ||
    (go?.words === "open" && go.index > target.index) ||
    (go?.words === "open" && go.prev?.is("me"))
  )
    reading.fail();
  reading.use(target);
  reading.finish();
  const key = keyOf(target) ?? "";
  return {
    action: "navigate",
    route_key: mine && ROUTES.some((route) => route.key === `my_${key}`) ? `my_${key}` : key,
  };
}
