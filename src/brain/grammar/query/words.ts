// Small words that more than one pass listens for.

/** Hindi's "of": "Acme ke matters". */
export const HINDI_OF = ["ke", "ki", "ka"];
export const HAVING = ["with", "have", "has", "having"];
export const MONEY = ["money", "paisa", "paise"];
export const HE_OR_SHE = ["he", "she", "him", "his", "her"];
