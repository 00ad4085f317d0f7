// The small words that tell what a phrase does in its sentence.

/** They join a phrase to the records before it. */
export const JOINS_A_CONDITION =
  "with without where whose in under for against of from by at on which that wala is are was were if unless except";

/** In Hindi they follow the word that they join: "godown me". */
export const FOLLOWS_A_CONDITION = "mein wala";

/** A phrase that they open is nearly always a condition. */
export const OPENS_A_CONDITION = "where whose which that with without except unless only if under during not jisme";

/** How a message opens that asks for something not to be done. "Do not forget" asks for it. */
export const FORBIDS = /^(do not|dont|never|no need to) (?!forget|let me|bill|charge)/;

/** How a message opens that asks whether something is so, and what makes a question a request all the same. */
export const ASKS_WHETHER = /^(has|did|was|were|whether|have (we|you|they|i)) /;
export const ASKS_FOR_IT =
  "can could will would shall should may please kindly mark close tick update set make change karo kar";

/** How an order to send something to someone else opens. "Email of Acme" and "mail me the list" are none. */
export const SENDS =
  /^(whatsapp|sms|ping|message|text) (?!number|no |of |is |from )|^(email|mail) (?!me |id|address|of |for |is |and )(\w+ ){0,4}(to|(?<!^e?mail )the) |^(email|mail|telephone|phone|ring|call) (\w+ ){1,4}and (tell|ask|remind|inform) (?!me)/;

/** It comes before a provision of law: "under section 420". */
export const CITES = "under";

/** They ask for a conflict check outright. */
export const ASKS_FOR_A_CHECK = "conflict conflicts v";

/** The name of a day that has come: "Served On", and not "Listed On". */
export const SAYS_WHAT_WAS_DONE =
  /\b(?!listed|expected|scheduled|fixed|needed|required|posted|adjourned|extended|planned|promised)(\w{3,}ed|sent|paid|done|taken|given|made)( on| date)?$/i;

/** They say that something has not happened, without denying it: "originals awaited". */
export const WANTING =
  "pending awaited awaiting await outstanding baaki remaining remain remains left due yet still waiting need needs needed want wanting stuck lying out incomplete";
export const LACKING = "dateless undated unlisted missing lost dropped slipped fallen sine blank off";
export const AUXILIARIES = "is am are was were does do did has have had will would be being";
/** "Isn't there…?" and "don't we…?" deny nothing, as "don't show…" does. */
export const ASKS_WITH_NOT = /^(?!dont (?!(i|we|you|they)$))\w+nt /;
/** A denial reaches no further than these: "I am not sure what Acme owes". */
export const ENDS_A_DENIAL = "what which who when where whether how if that you there sure certain wrong";
/** After these, "but" excludes: "any day but Friday". */
export const OF_ALL = "all any anybody anyone anything anywhere every everybody everyone everything everywhere";

export const OPENS_A_REMARK =
  /^(i.?m|i am|i.ll|i will|we.re|we are|i have to|i need to) (?!not|looking for|after|only)\w/i;
export const GIVES_A_REASON = "because kyunki kyonki";
export const SAID_OF_A_PERSON = "is says said wants asked asks needs here";

/** They ask for the last of those to come. */
export const FURTHEST = "furthest farthest far distant upcoming coming future ahead";

export const REPEATS = "every each har";

/** "The overdue lot". */
export const STANDS_FOR_RECORDS = "lot bunch";
/** Before these, an opening "morning" is no greeting. */
export const FOLLOWS_A_PART_OF_DAY = "only one ones matters list";
export const THE_REST = "rest others other remaining remainder opposite baaki";
export const POINTS_AT_A_RECORD = "this that";
export const POINTS_AT_SEVERAL = "they them their these those inka inki inke unka unki unke";
export const POINTS_AT_A_PERSON = "he she him his her";
/** How a message ends that leans on a record which it does not name. */
export const ENDS_ON_IT = /\b(in|for) (it|that)$/;
export const ASKS_FOR_OTHERS = /\b(what else|where else|anything else|other (matter|case|file|client))\b/;
