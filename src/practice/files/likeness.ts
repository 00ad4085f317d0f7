import sql, { raw, type Sql } from "sql-template-tag";
import { nameKey, referenceKey } from "../../files/import/resolve/directory.ts";
import type { IdentityRules, Likeness } from "../../files/rules.ts";
import type { Values } from "../../files/tables.ts";
import { LEGAL_SUFFIXES, nameWords } from "../../language/words.ts";
import { compare, detailKey } from "./client-details.ts";
import { caseKey, cnrKey, hasOwnNumber, isFiled, numberAndYear } from "./matter-keys.ts";

// What makes a new client or matter look like one that the firm has.

const COURTESIES = new Set(["the", "p", "mr", "mrs", "ms", "dr", "shri", "sri", "smt", "messrs", "anr", "ors"]);

/** A name without its legal form, courtesies, spacing and plurals: as it is written, and with its words in order. */
export function stemsOf(name: Values[string]): string[] {
  const all = nameWords(name ?? "");
  // "P" is for "Private" only just before "Ltd". Elsewhere it is an initial.
  const words = all.filter(
    (word, at) => !LEGAL_SUFFIXES.has(word) && !(COURTESIES.has(word) && (word !== "p" || all[at + 1] === "ltd")),
  );
  const singular = (words.length ? words : all).map((word) => word.replace(/(?<=[a-z]{3})s$/, ""));
  return [...new Set([singular.join(""), singular.toSorted().join("")])];
}

/** An added record is judged by the import's own walls alone, since one that only seems new must not tell what is stored. */
function walled(from: "staged" | "stored", column: string, id: string): Sql {
  const tables = from === "staged" ? ["staged_walls"] : ["staged_walls", "walls"];
  return raw(`(${tables.map((walls) => `coalesce(${id} in (select ${column} from ${walls}), false)`).join(" or ")})`);
}

const NAME = "a similar name";

export const clientIdentity: IdentityRules = {
  called: ({ name }) => name,
  likeness: async () => ({
    columns: ["name", "city", "email", "phone"],
    guarded: (from) => walled(from, "client_id", "e.id"),
    clues: (client) => ({
      [NAME]: stemsOf(client.name),
      "the same email": detailKey("email", client),
      "the same phone": detailKey("phone", client).replace(/^\d{0,6}$/, ""),
    }),
    judge(reason, client, { values, stored }) {
      const isLikely = reason === NAME && compare(client, values).conflicting === 0;
      return isLikely ? "likely" : stored ? "possible" : undefined;
    },
  }),
};

const [NUMBER, CNR, CASE, PARTIES] = ["the same number", "the same CNR", "the same case number", "the same parties"];

export function matterLikeness(
  clientOf: (id: Values[string]) => string | undefined,
): Pick<Likeness, "clues" | "judge"> {
  return {
    clues(matter) {
      const [client, court, number] = [clientOf(matter.client_id), nameKey(matter.court ?? ""), numberAndYear(matter)];
      const subjects = [matter.opposing_party, matter.title].flatMap((text) => (text ? (stemsOf(text)[0] ?? []) : []));
      return {
        [NUMBER]: hasOwnNumber(matter) ? referenceKey(matter.number) : undefined,
        [CNR]: cnrKey(matter),
        // Another system may have the case number as the matter's own, and no court.
        [CASE]: isFiled(matter)
          ? [`${caseKey(matter)} in ${court}`, client && number && `${number} for ${client}`]
          : [],
        [PARTIES]: client ? subjects.map((subject) => `${client} v ${subject}`) : [],
      };
    },
    judge(reason, matter, { values, listed }) {
      const areNumberedApart = hasOwnNumber(matter) && hasOwnNumber(values) && reason !== NUMBER;
      if (reason !== PARTIES) return listed ? "possible" : "likely";
      // An appeal has the parties of its suit. A file that lists both, or numbers both twice over, says that they are two.
      if (listed || (areNumberedApart && isFiled(matter) && isFiled(values))) return undefined;
      return areNumberedApart ? "possible" : "likely";
    },
  };
}

export const matterIdentity: IdentityRules = {
  called: (matter) =>
    [hasOwnNumber(matter) && matter.number, isFiled(matter) ? matter.case_number : matter.title]
      .filter(Boolean)
      .join(" · ") || matter.number,
  async likeness({ tx, sight, findings, vocabulary }) {
    // Only a row with a problem can refer to a hidden client without naming it, and it must not be told what that is like.
    const stored = findings.problemCount > 0 ? sight.visible(vocabulary.table("clients")) : raw("clients");
    const clients = await tx.rows<{ id: string; name: string }>(sql`
      select id, name from ${stored} union all select id, name from staged_clients where name is not null`);
    const stems = new Map(clients.map(({ id, name }) => [id, stemsOf(name)[0]]));
    return {
      columns: ["number", "title", "client_id", "court", "case_number", "cnr", "opposing_party"],
      guarded: (from) =>
        sql`(coalesce(e.restricted, false) or ${walled(from, "matter_id", "e.id")} or ${walled(from, "client_id", "e.client_id")})`,
      ...matterLikeness((id) => stems.get(id ?? "")),
    };
  },
};
