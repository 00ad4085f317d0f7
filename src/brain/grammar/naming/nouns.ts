import type { Item, Reading } from "../reading.ts";
import { recordNamed } from "../schema.ts";
import { POSTPOSITIONS } from "./clues.ts";

const NUMBER_LABEL = /^(matter|case|file|invoice|bill) (no|number)$/;

/** In "client Acme" and "the Zuari case", the noun only says what kind of name it is. Returns that noun's record. */
export function absorbNouns(reading: Reading, evenForClients = false): string | undefined {
  let absorbed: string | undefined;
  for (const item of reading.open.filter((one) => one.as("name"))) {
    dropNumberLabel(reading, item);
    for (const noun of neighbours(item, evenForClients))
      absorbed = absorb(reading, item, noun, evenForClients) ?? absorbed;
  }
  return absorbed;
}

/** The "case no" of "case no 12/2026". */
function dropNumberLabel(reading: Reading, item: Item): void {
  const label = item.attachedPrev;
  if (!label || !item.mayName("matter", "invoice") || !/\d/.test(item.text)) return;
  if (label.is("number") || NUMBER_LABEL.test(label.words)) reading.remove(label);
}

/** Those near enough to label a name: "client Acme", "Zuari wala case", and for clients "the matter of Acme". */
function neighbours(item: Item, evenForClients: boolean): Item[] {
  const { prev, next } = item;
  const links = evenForClients ? ["wala", ...POSTPOSITIONS] : ["wala"];
  const leads = item.isAttached || (evenForClients && item.followsOnly("of", "for", "the"));
  const trails = next && (next.isAttached || (next.before.length > 0 && next.followsOnly(...links)));
  return [...(leads && prev ? [prev] : []), ...(trails ? [next] : [])];
}

/** "How many Acme matter" counts the noun, singular though it is. */
function isCounted(reading: Reading, item: Item, noun: Item): boolean {
  if (noun.prev?.is("count") || item.prev?.is("count")) return true;
  const isTheOnlyNoun = reading.items.filter((one) => one.noun).length === 1;
  const isNumberOrTitle = /\d| v/.test(item.words);
  return noun === item.next && isTheOnlyNoun && !isNumberOrTitle && Boolean(reading.said("count"));
}

function absorb(reading: Reading, item: Item, noun: Item, evenForClients: boolean): string | undefined {
  if (!noun.noun || noun.used || noun.isPlural || noun.follows("which")) return undefined;
  const record = recordNamed(noun.noun);
  const fitting = item.all("name").filter(({ entity }) => entity === record.entity);
  // "The Acme matter" is a matter of the client Acme.
  const isAClientsMatter = record.entity === "matter" && !evenForClients && item.mayName("client", "user");
  if (fitting.length === 0 || isAClientsMatter || isCounted(reading, item, noun)) return undefined;

  item.senses = fitting.map((name) => ({ ...name, match: name.match === "part" ? "whole" : name.match }));
  if (record.entity === "client") item.before = [...item.before, "client"];
  reading.remove(noun);
  return record.name;
}
