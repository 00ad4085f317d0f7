// The small words that tell what a phrase does in its sentence.

/** They join a phrase to the records before it. */
export const JOINS_A_CONDITION =
  "with without where whose in under for against of from by at on which that wala is are was were if unless except";

/** A phrase that they open is nearly always a condition. */
export const OPENS_A_CONDITION = "where whose which that with without except unless only if under during not jisme";

/** How a message opens that asks for something not to be done. "Do not forget" asks for it. */
export const FORBIDS = /^(do not|dont|never|no need to) (?!forget|let me|bill|charge)/;

/** How an order to send something to someone else opens. "Email of Acme" and "mail me the list" are none. */
export const SENDS =
  /^(whatsapp|sms|ping|message|text) (?!number|no |of |is |from )|^(email|mail) (?!me |id|address|of |for |is |and )(\w+ ){0,4}(to|and (tell|ask|remind)) /;

/** It comes before a provision of law: "under section 420". */
export const CITES = "under";

/** They ask for a conflict check outright. */
export const ASKS_FOR_A_CHECK = "conflict conflicts v";

/** The name of a day that has come: "Served On", and not "Listed On". */
export const SAYS_WHAT_WAS_DONE =
  /\b(?!listed|expected|scheduled|fixed|needed|required|posted|adjourned|extended|planned|promised)(\w{3,}ed|sent|paid|done|taken|given|made)( on| date)?$/i;

export const REPEATS = "every each har";

export const POINTS_AT_A_RECORD = "this that";
export const POINTS_AT_A_PERSON = "he she him his her";
/** How a message ends that leans on a record which it does not name. */
export const ENDS_ON_IT = /\b(in|for) (it|that)$/;
export const ASKS_FOR_OTHERS = /\b(what else|where else|other (matter|case|file|client))\b/;
