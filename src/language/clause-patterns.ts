// How clauses of each kind are worded. Each pattern is tested on a clause's plain words, with a space between them.

/** "Because I …", "for the partners' meeting". */
export const OPENS_A_REASON =
  /^(because|coz|(since|as|before) (i|we|he|she|they)|so (that|i|we)|(before (my|our|the|their|his|her)|ahead of|for)( (?!at |in |on |by |with )\S+){0,3} (meeting|call|review|report|audit|auditors?|mis|appraisals?|presentation|pitch|deck|newsletter|reference|records|information|perusal|offsite|conference|visit|lunch|trip|flight|follow ?up|purposes?)$)/;

/** "For sending reminders". */
export const ERRAND = /^for (sending|preparing|updating|planning|printing|chasing|checking|reconciling) /;

/** Where the question starts after its reason: "I am in court, so tell me …". */
export const ENDS_A_REASON =
  /^(and (i )?(need|want|would like|had better|must|should|ought to)|so (please|tell|give|show|list|how|what|which)) /;

/** "When you get a moment". */
export const COURTESY =
  /^(if you (would|could|can|will|please|dont mind|do not mind|have a (moment|minute|second))( please)?|when(ever)? you (can|(get|have) a (moment|minute|second|chance))|(just )?out of (curiosity|interest)|at your (earliest )?convenience|if possible|no rush|sorry to (bother|trouble|disturb)( you)?|before i forget|while you are at it|one last thing|for the record|humou?r me|bear with me|indulge me|be honest|honestly|frankly)$/;

/** Words that narrow a question: "only the closed ones". */
export const RESTRICTS =
  /\b(only|except|excluding|exclude|without|ignore|skip|omit|filter|limit|restrict|include|including|unless|provided|leave out|should be|must be|needs? to be|sirf|wala)\b/;

/** Words that ask one. */
export const ASKS = /\b(how|many|much|what|which|who|whose|when|where|list|show|count|total|kitne|kitna|kaun)\b/;

/** "Those", in place of the records asked about. */
export const POINTS_BACK = /\b(ones|those|these)\b/;

/** "I want the writ ones" is part of the question; "I want to rebalance the work" is not. */
export const REQUESTS =
  /\b(i|we) (just |would |should )?(want|need|mean|meant|like|am looking|am interested|am after|care)\b(?! (leave|it|this|to (?!see|know|check|find|look|have|get)))/;

/** "…, with no hearing" goes on with the question. */
export const CONTINUES = /^(with|in|under|that|having|not|no|but|if|on (?!my))\b/;

/** "…, filed last year" and "…, older than a year" do too. */
export const QUALIFIES = /^\w+ed | than /;

/** "In a hurry" and "in a meeting" do not. */
export const OCCASION = /agenda|hurry|rush|meeting|call/;

/** "I am about to leave", "so that I can plan". */
export const SPEAKER =
  /^((and|so|ok|sir|sorry|just|because|coz|since|as|that|before) )*(i am|im|i (have|had) (an?|to|not|been)|i (havent|was|will|shall|just|dont|do not|cant|cannot|forget|keep|seem|(want|need|would like) to)|i (may|might|plan|intend|hope|worry|fear|suspect)|ill|ive been|we (are|have an?|(want|need) to))\b|^(just )?(so|so that|before) (i|we) /;

/** "Client is calling", "for the audit". */
export const HAS_A_SUBJECT =
  /\b(i|im|we|my|our|is|are|was|has|have|will|wants?|he|she|they|hai|client|sir|madam|partners?|auditors?|called|rang|asked|before|ahead|need|needed|sorry|just|tomorrow|today|agenda|in \d+)\b|^for /;

/** "The auditors are coming". */
export const STATEMENT =
  /^(the|an?|my|our|those|that|this|it|there|he|she|they|sir|madam|someone|nobody|everyone|accounts|\S+)( \S+){0,4}? (is|are|was|were|has|have|had|will|wants?|keeps?|needs?|thinks?|says?|asks|asked|wish|wishes|called|rang|would|seems?)\b/;

/** A question or a request starts so, and a statement does not. */
export const OPENS_A_QUESTION =
  /^(how|what|which|who|when|where|list|show|give|tell|do|does|is|are|any|please|kindly|can|could)\b/;

/** Words of a question that has no "how" or "what": "any hearings today?" */
export const HINTS_AT_A_QUESTION =
  /\b(give|tell|any|do|does|is|are|can|could|would|please|kindly|catch|brief|bring|summarise|remind)\b/;

/** "I have a flight". */
export const OWN_BUSINESS = /^(i have|i am|im|ive) /;

/** "Ahead of the retreat". */
export const PURPOSE = /^(for|ahead of|before) (the|my|our|an?) /;

/** "My memory fails me". */
export const PERSONAL = /\b(i|im|me|my|you)\b/;

/** Records as a question would name them. "I have a client coming" names none. */
export const RECORDS_ASKED_ABOUT = /\b(matters?|cases?|hearings?|invoices?|bills?|clients|tasks?)\b/;

/** Any record at all: "for the client". */
export const ANY_RECORD = /\b(matters?|cases?|clients?|files?|hearings?|invoices?|bills?|tasks?)\b/;
