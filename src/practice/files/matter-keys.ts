import { nameKey, referenceKey } from "../../files/import/resolve/directory.ts";
import type { Keys } from "../../files/rules.ts";
import type { Values } from "../../files/tables.ts";
import { numberKey } from "../../language/words.ts";

/** A case number such as "Not yet filed" identifies nothing. */
export const isFiled = ({ case_number }: Values): boolean => /\d/.test(case_number ?? "");

/** A matter that came without a number bears its case number, its CNR or its id in place of one. */
export const hasOwnNumber = ({ id, number, case_number, cnr }: Values): boolean =>
  Boolean(number) && ![case_number, cnr, id].includes(number);

export const caseKey = (matter: Values): Values[string] =>
  isFiled(matter) ? numberKey(matter.case_number ?? "") : undefined;

export const cnrKey = ({ cnr }: Values): Values[string] => (/\d/.test(cnr ?? "") ? referenceKey(cnr) : undefined);

/** "WP(C) 0285 of 2023" and "W.P. 285/23" both give 285/23. */
export function numberAndYear({ case_number }: Values): string | undefined {
  const [, number, year] = case_number?.match(/(?<!\d)0*(\d+)\D+(?:19|20)?(\d\d)\D*$/) ?? [];
  return number && `${number}/${year}`;
}

const clientAndTitle = ({ client_id, title }: Values): Values[string] => title && `${nameKey(title)}\n${client_id}`;

export const MATTER_KEYS: Keys = {
  number: ({ number }) => referenceKey(number),
  cnr: cnrKey,
  case_number: caseKey,
  /** All that a case number says but its type, which clerks write in many ways. */
  untyped(matter) {
    const { client_id, opposing_party, court } = matter;
    const number = numberAndYear(matter);
    return number && opposing_party && court && [number, client_id, nameKey(opposing_party), nameKey(court)].join("\n");
  },
  unfiled: (matter) => (isFiled(matter) ? undefined : clientAndTitle(matter)),
  unnumbered: (matter) => (isFiled(matter) || hasOwnNumber(matter) ? undefined : clientAndTitle(matter)),
  title: ({ title }) => title && nameKey(title),
  client_id: ({ client_id }) => client_id,
};
