/** These stand between the words by which people name a case, and are no part of it. */
export const LINKS = `v against and s case cases matter file no number num wala wale wali vala vale vali khilaf banam
  waala waale waali`;

/** Kinds of proceeding. One narrows a name if the record holds it, and is otherwise only a word for "case". */
export const PROCEEDINGS =
  "suit appeal petition complaint application writ proceeding proceedings dispute claim revision";
