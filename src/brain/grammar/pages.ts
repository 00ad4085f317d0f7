import { toolIntent } from "../../contracts/tools.ts";
import type { Plan } from "../../contracts/turn.ts";
import { phrasesOf } from "../../language/lexicon.ts";
import type { Tag } from "../../language/sense.ts";
import type { Token } from "../../language/tokens.ts";
import { takeOneRecord } from "./names.ts";
import type { Item, Reading } from "./reading.ts";
import { catalog, findRecord } from "./schema.ts";

/** Pages that are not the list of a record type, which its noun already names. */
const PAGE_NAMES = new Map(
  catalog()
    .routes.filter(({ path }) => !findRecord(path.slice(1)))
    .flatMap(({ key, words }) => phrasesOf(words).map((phrase) => [phrase, key] as const)),
);
const PAGE_NAME_LENGTHS = [1, 2];
const PAGE_COST = 1.05;
/** The record types of which "open" may be the status. */
const MAY_BE_OPEN = ["matters", "tasks", "invoices"];

const routeNamed = (span: Token[]): string | undefined =>
  PAGE_NAMES.get(span.map(({ plain, key }) => (PAGE_NAMES.has(key) ? key : plain)).join(" "));

export function tagPages(tokens: Token[]): Tag[] {
  return tokens.flatMap((_, from) =>
    PAGE_NAME_LENGTHS.flatMap((length): Tag[] => {
      const to = from + length;
      const route = to <= tokens.length && routeNamed(tokens.slice(from, to));
      return route ? [{ from, to, cost: PAGE_COST, senses: [{ kind: "page", route }] }] : [];
    }),
  );
}

/** The "go to" and the "page" of "go to the tasks page". */
interface Cues {
  go?: Item;
  page?: Item;
}

/** "Go to my tasks", "open Acme", "show the calendar". */
export function readNavigation(reading: Reading): Plan {
  const go = reading.open.find((item) => item.is("go"));
  const page = reading.open.find((item) => item.is("page"));
  const isOnlyAPage = reading.items.length === 1 && reading.items[0]?.as("page")?.route === "home";
  if (!go && !page && !isOnlyAPage && !reading.said("show")) reading.fail();
  if (page) reading.remove(page);
  reading.use(go, ...reading.open.filter((item) => item.words === "the list"));
  const open = reading.open.some((item) => item.as("name")) ? openRecord : openPage;
  return open(reading, { go, page });
}

const namesOnlyAMatter = (item: Item): boolean =>
  Boolean(item.as("name")) && item.all("name").every(({ entity }) => entity === "matter" || entity === "party");

/** "Show Acme v Zenith" opens the matter. "Show the Acme matter" may be asking about it. */
function openRecord(reading: Reading, { go, page }: Cues): Plan {
  if (!go && !page && !reading.open.some(namesOnlyAMatter)) reading.fail();
  reading.use(...reading.open.filter(({ words }) => words === "for me"));
  const params = takeOneRecord(reading);
  reading.finish();
  return { action: "fetch", intent: toolIntent("open_record", params) };
}

function openPage(reading: Reading, { go, page }: Cues): Plan {
  const isMine = reading.take("me");
  const isOutright = Boolean(go || page);
  const keyOf = (item: Item): string | undefined =>
    item.as("page")?.route ?? item.noun ?? (isOutright && item.words.startsWith("billing") ? "invoices" : undefined);
  const target = reading.open.find(keyOf) ?? reading.fail();
  if (isOpenAStatus({ go, page }, target, isMine) || (!isOutright && asksForRows(reading, target, isMine)))
    reading.fail();
  reading.use(target);
  reading.finish();

  const key = keyOf(target) ?? "";
  const own = isMine ? catalog().routes.find((route) => route.key === `my_${key}`) : undefined;
  return { action: "navigate", route_key: own?.key ?? key };
}

/** "Open matters", "matters open" and "my open matters" ask for the open ones. */
function isOpenAStatus({ go, page }: Cues, target: Item, isMine: boolean): boolean {
  if (go?.words !== "open") return false;
  if (go.index > target.index || go.prev?.is("me")) return true;
  return !page && !isMine && !target.follows("the") && MAY_BE_OPEN.includes(target.noun ?? "");
}

/** "Show which matters we have", "show the hearing" and "show my tasks" want an answer, not a page. */
function asksForRows(reading: Reading, { noun, isPlural }: Item, isMine: boolean): boolean {
  if (reading.said("list", "which", "we", "total", "pronoun", "that", "ever")) return true;
  if (noun && (!isPlural || noun === "notes")) return true;
  return isMine && noun !== "clients";
}
