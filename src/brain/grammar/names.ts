import { isEnglish } from "../../language/english.ts";
import { isTrade, isVocabulary } from "../../language/lexicon.ts";
import type { SenseOf } from "../../language/sense.ts";
import { looksLikeABusiness } from "../../language/tagging/names.ts";
import { isCapitalised, isPossessive } from "../../language/tokens.ts";
import { LEGAL_SUFFIXES } from "../../language/words.ts";
import { fieldOf, recordNamed } from "../../records/registry.ts";
import type { Item, Reading } from "./reading.ts";

type Name = SenseOf<"name">;

const OWNS = ["ke", "ka", "ki", "ko", "ne", "se"];
const INTRODUCES = ["for", "of", "from", "with", "to", "does", "did", "has", "is", "on", "by"];

const isSure = ({ match }: Name): boolean => match !== "near" && match !== "unknown";
const isOwner = (item: Item): boolean => item.tokens.some(isPossessive) || item.precedes(...OWNS);
const isSetApart = (item: Item): boolean =>
  item.tokens.some((token) => (isCapitalised(token) && token.start > 0) || !/[a-z]/i.test(token.text));

const pointsAtAPerson = (item?: Item): boolean =>
  Boolean(
    item?.senses.some((sense) => {
      const field =
        (sense.kind === "verb" || sense.kind === "field") && fieldOf(recordNamed(sense.record), sense.field);
      return field && field.type === "ref" && field.entity === "user";
    }),
  );

const saysAgainst = (item?: Item): boolean =>
  Boolean(item?.senses.some((sense) => "field" in sense && sense.field === "opposing_party"));

/** In "client Acme" and "the Zuari case", the noun only says what kind of name it is. Returns that noun's record. */
export function absorbNouns(reading: Reading, evenForClients = false): string | undefined {
  let absorbed: string | undefined;
  for (const item of reading.open.filter((one) => one.as("name"))) {
    const label =
      item.isAttached &&
      item.prev &&
      (item.prev.is("number") || /^(matter|case|file|invoice|bill) (no|number)$/.test(item.prev.words))
        ? item.prev
        : undefined;
    if (
      label &&
      item.all("name").some(({ entity }) => entity === "matter" || entity === "invoice") &&
      /\d/.test(item.text)
    )
      reading.remove(label);
    const leads =
      item.isAttached || (evenForClients && item.before.every((word) => ["of", "for", "the"].includes(word)));
    const trails =
      item.next &&
      (item.next.isAttached ||
        (item.next.before.every((word) => ["wala", ...(evenForClients ? OWNS : [])].includes(word)) &&
          item.next.before.length > 0));
    for (const noun of [leads ? item.prev : undefined, trails ? item.next : undefined]) {
      const record = noun?.noun && !noun.used && !noun.isPlural ? recordNamed(noun.noun) : undefined;
      const fitting = item.all("name").filter(({ entity }) => entity === record?.entity);
      const isAClientsMatter =
        record?.entity === "matter" &&
        !evenForClients &&
        item.all("name").some((name) => name.entity === "client" || name.entity === "user");
      const isCounted =
        noun?.prev?.is("count") ||
        item.prev?.is("count") ||
        (noun === item.next &&
          reading.said("count") &&
          !/\d| v/.test(item.words) &&
          reading.items.filter((one) => one.noun).length === 1);
      if (!noun || !record || fitting.length === 0 || isAClientsMatter || isCounted || noun.follows("which")) continue;
      item.senses = fitting.map((name) => ({ ...name, match: name.match === "part" ? "whole" : name.match }));
      if (record.entity === "client") item.before = [...item.before, "client"];
      reading.remove(noun);
      absorbed = record.name;
    }
  }
  return absorbed;
}

/** "No such client" needs words that stand where only a name can. */
function standsAsAName(item: Item, name: Name, hasTopic: boolean): boolean {
  if (name.match === "whole" || name.match === "number") return true;
  // One word of a task's title may be any word: "tasks not yet reviewed".
  if (name.entity === "task")
    return (
      item.tokens.length > 1 ||
      item.next?.noun === "tasks" ||
      Boolean(item.prev?.is("about", "mention") || item.next?.is("mentionAfter", "or")) ||
      item.follows("for", "to") ||
      item.precedes("wala", "ke", "and")
    );
  if (/\d/.test(item.text) && name.entity !== "client") return true;
  const isBesideAName = [item.isAttached ? item.prev : undefined, item.next?.isAttached ? item.next : undefined].some(
    (one) => one?.as("name"),
  );
  if (name.match === "unknown" && isBesideAName) return false;
  const hasParties = item.tokens.some(({ key }) => key === "v");
  const isCued =
    item.follows("client") ||
    saysAgainst(item.prev) ||
    (saysAgainst(item.next) && /khila|vir/.test(item.next?.words ?? ""));
  const isPlaced =
    isOwner(item) ||
    item.follows(...INTRODUCES) ||
    item.precedes("has", "have", "is") ||
    pointsAtAPerson(item.prev) ||
    pointsAtAPerson(item.next) ||
    Boolean(item.prev?.is("except", "go", "catchUp", "instead", "about"));
  const isGeneric = item.tokens.every(({ key }) => isTrade(key) || isVocabulary(key) || LEGAL_SUFFIXES.has(key));
  // "Against minors", "printer is not working": plain English is no name, even at the start of a sentence.
  const isPlainEnglish = item.tokens.every(({ key }) => isEnglish(key)) && !isSetApart(item);
  if (name.match === "unknown" && isPlainEnglish && !looksLikeABusiness(item.tokens) && !item.tokens.some(isPossessive))
    return false;
  if (hasParties || isCued) return true;
  if (name.match === "part")
    return !isGeneric || (isPlaced && name.entity === "client" && !item.next?.noun) || item.tokens.length > 1;
  if (name.match === "near" && isPlainEnglish && item.tokens.length === 1) return false;
  if (name.match === "near")
    return (
      !isGeneric &&
      (isPlaced ||
        item.tokens.length > 1 ||
        isSetApart(item) ||
        Boolean(item.next?.isAttached && (item.next.noun || item.next.as("value") || item.next.as("measure"))))
    );
  if (looksLikeABusiness(item.tokens))
    return (
      !item.tokens.some(({ key }) => key === "co") ||
      item.tokens.every((token) => isCapitalised(token) || token.key === "and")
    );
  const isProper = item.tokens.every(
    (token) =>
      (isCapitalised(token) && /\p{Ll}/u.test(token.text)) || token.key.length === 1 || !/[a-z]/i.test(token.text),
  );
  // In lower case, only words that are no English pass for a name, and only where a client's would stand.
  const isForeign = item.tokens.some(
    ({ key, text, isCorrected }) =>
      key.length > 3 && !isEnglish(key) && !isCorrected && !isVocabulary(key) && !/^[A-Z]+s?$/.test(text),
  );
  const isAClientsPlace =
    item.precedes(...OWNS) ||
    (["for", "of", "from"].includes(item.before.at(-1) ?? "") &&
      !(item.next?.isAttached && item.next.noun) &&
      (item.prev?.noun !== "hearings" || !item.prev.isPlural || item.follows("of")) &&
      item.prev?.noun !== "clients" &&
      item.prev?.noun !== "tasks");
  const isAssignedTo = item.before.at(-1) === "to" && pointsAtAPerson(item.prev);
  if (isForeign && isAssignedTo) return true;
  if (!hasTopic && !item.prev?.is("go", "catchUp", "instead")) return false;
  // Two words, of which one is no English, are no kind of matter: "athirappilly chits cases".
  const isTheWholeSubject =
    item.tokens.length > 1 &&
    item.tokens[0]?.start === 0 &&
    !isEnglish(item.tokens[0].key) &&
    item.tokens[0].key.length > 6;
  if (isForeign && (isAClientsPlace || isTheWholeSubject) && new Set(item.tokens.map(isCapitalised)).size === 1)
    return true;
  const owes =
    item.next?.all("measure").some(({ measure }) => measure === "outstanding") && /^owe/.test(item.next.words);

  const isAdjective = item.next?.isAttached && (item.next.noun || item.next.as("value")) && !isOwner(item);
  return (
    Boolean(owes) ||
    item.tokens.some(isPossessive) ||
    (isProper &&
      isPlaced &&
      !isAdjective &&
      !item.follows("with", "on", "is", "has") &&
      !(item.follows("from") && item.prev?.noun === "clients"))
  );
}

/** Which kind of record a name means. Where its place does not tell, the reading forks. */
export function chooseName(reading: Reading, item: Item, subject?: string): Name {
  const possible = item
    .all("name")
    .filter(
      (name) =>
        (name.entity !== "task" || reading.items.some(({ noun }) => noun === "tasks")) &&
        standsAsAName(
          item,
          name,
          reading.items.length === 1 ||
            reading.items.some(
              (one) => one.as("record") || one.as("measure") || (one.as("field") && one.words !== "court"),
            ),
        ),
    );
  const names = possible.some(isSure) ? possible.filter(isSure) : possible;
  const of = (entity: string): Name | undefined => names.find((name) => name.entity === entity);
  const [client, user, matter, party, task] = ["client", "user", "matter", "party", "task"].map(of);
  const [first] = possible;
  if (!first) return reading.fail(item);

  const against = [item.prev, item.next].find(
    (one) =>
      one &&
      !one.used &&
      saysAgainst(one) &&
      (one === item.prev
        ? one.words !== "v" || !one.prev?.as("name")
        : !one.next?.as("name") && (one.as("field") ? !item.follows("of", "for", "in") : /khila|vir/.test(one.words))),
  );
  // An accountant's "outstanding against Acme" is about Acme's own bills.
  const isMereLink =
    against?.words.endsWith("against") &&
    (subject === "invoices"
      ? Boolean(client || of("invoice") || matter?.match === "number")
      : matter && (matter.match === "number" || !party || item.words.includes(" v ")) && !client);
  if (isMereLink) reading.use(reading.said("who") ? undefined : against);
  else if (
    against &&
    !(
      against.as("field") &&
      (matter?.match === "number" || item.follows("in", "of", "for") || item.words.includes(" v "))
    )
  ) {
    reading.use(against);
    const isMisspelt =
      !party || party.match === "near"
        ? possible.some(({ entity, match }) => entity === "party" && match === "near") && !client
        : false;
    return { ...first, entity: isMisspelt ? "matter" : "party" };
  }
  const isPersonal =
    item.precedes("sir", "madam", "maam", "mam", "ji") ||
    item.follows("adv") ||
    [item.prev, item.next].some(
      (one) =>
        pointsAtAPerson(one) &&
        !(one === item.prev && item.follows("for", "in", "of")) &&
        !(one === item.prev && reading.said("who", "we")),
    );
  if (
    user &&
    (isPersonal
      ? user.match !== "unknown" || item.follows("to", "by") || item.next?.as("verb")
      : !client && user.match !== "unknown") &&
    !(client?.match === "whole" && user.match !== "whole")
  )
    return user;
  if (
    task &&
    (item.next?.noun === "tasks" || !client) &&
    task.match === "part" &&
    client?.match !== "whole" &&
    !(matter && item.next?.noun === "matters")
  )
    return task;
  if (client && user && client.match !== "unknown") {
    if ((client.match === "whole") !== (user.match === "whole")) return client.match === "whole" ? client : user;
    if (subject === "invoices" || subject === "clients" || subject === undefined) return client;
    return isOwner(item) && (subject === "tasks" || subject === "notes") ? user : reading.fork([client, user]);
  }
  if (
    client?.match === "unknown" &&
    user &&
    item.tokens.length <= 2 &&
    isOwner(item) &&
    subject !== "invoices" &&
    subject !== "matters" &&
    !looksLikeABusiness(item.tokens)
  )
    return user;
  if (client) return client;
  if (
    of("invoice") &&
    (!matter ||
      (matter.match === "unknown" &&
        subject === "invoices" &&
        !reading.items.some((one) => one.noun === "invoices" && one.isPlural)))
  )
    return of("invoice") as Name;
  if (
    matter?.match === "number" ||
    matter?.match === "whole" ||
    item.words.includes(" v ") ||
    matter?.match === "unknown"
  )
    return matter ?? reading.fail(item);
  return outsider(reading, item, subject, party, matter);
}

/** Words that only a matter's title or opposing party holds. One such word may be any word: "bank matters". */
function outsider(reading: Reading, item: Item, subject: string | undefined, party?: Name, matter?: Name): Name {
  const isDistinct =
    item.tokens.length > 1 || (party && !isTrade(item.words) && (isSetApart(item) || party.match === "part"));
  if (!matter || !isDistinct || item.tokens.every(({ key }) => isTrade(key))) return reading.fail(item);
  const isAskedAsAClient =
    subject === "clients" ||
    (item.follows("for", "from") &&
      party &&
      (subject === "matters" || subject === "invoices") &&
      reading.items.some(({ noun, isPlural }) => noun && isPlural)) ||
    /^owe/.test(item.next?.words ?? "");
  if (isAskedAsAClient) return { ...matter, entity: "client" };
  const isSeveral = reading.items.some(({ noun, isPlural }) => noun === "matters" && isPlural);
  if (!isSeveral || matter.match === "near") return matter;
  return party ?? reading.fail(item);
}

/** A city beside a client's name tells which client: "Anil Gupta of Pune". */
export function withCity(reading: Reading, item: Item, name: string): string {
  const cityIn = (one?: Item): boolean =>
    Boolean(one && !one.used && one.all("value").some(({ field }) => field === "city"));
  const based =
    item.next?.all("verb").some(({ field }) => field === "city") && !reading.said("claim") && !item.next.follows("is")
      ? item.next
      : undefined;
  const after = based?.next ?? item.next;
  const trails =
    cityIn(after) &&
    after?.before.every((word) => ["of", "from", "in", "the", "at"].includes(word)) &&
    !(after.next?.isAttached && after.next.noun === "clients");
  const leads =
    cityIn(item.prev) && item.before.every((word) => word === "wala" || OWNS.includes(word)) && !item.startsAClause;
  const city = trails ? after : leads ? item.prev : undefined;
  if (!city) return name;
  const mayBeACourt =
    trails &&
    !based &&
    city.follows("in", "at") &&
    city.all("value").some(({ field }) => field === "court") &&
    reading.items.some(({ noun }) => noun === "matters" || noun === "hearings");
  if (mayBeACourt && reading.fork([false, true])) {
    city.senses = city.all("value").filter(({ field }) => field === "court");
    return name;
  }
  reading.remove(city);
  if (trails && based) reading.remove(based);
  return `${name}, ${city.text}`;
}
