import { isFunctionWord } from "../../language/vocabulary.ts";

// Which words of a question say what it is about.

export const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

/** They belong to the asking, and say nothing of what is asked about. */
const ASKING = setOf(
  `about according after again against also amount anything anywhere case cases clause clauses client clients date detail details ever
  file files find give got happen happens happened he her him his its just know last latest long matter matters mention mentioned
  mentioning mentions name names need needs note noted notes number one ones para paragraph per please pls regarding recall record
  recorded remember remind said say says see she show some someone something still such talk talks tell than thats their them then
  these they think those till until up want whats when whether whos why write written wrote yet should must may might get gets go goes
  going make made makes put out off over other each every most more now kind sort thing things way supposed exactly somewhere
  dont doesnt didnt cant isnt wasnt wont quote read summarise doing done being itself themselves himself herself
  actually anyone btw check dear forget forgot forgotten hello hey hi idea kindly madam maam okay ok plz quick quickly sir
  sorry thank thanks urgent urgently wanted wondering
  aap abhi accha achha apna apne arre aur baare bare bata batana batao bataiye bataya bhai bhi bola dekh dekho dena diya ek gaya gayi
  hamara hamare ho hoga hua hui isme ispe iska iske iski ji jara kab kaha kahan kaise kar karo kaun kaunsa kaunsi kin kis kisi kiska
  kisko kisne kitna kitne kitni kiya koi kon kuch kyun likha liye me mujhe na naam nahi pata raha rahi tha thi toh unka uska uske
  uski wala wale wali woh yaad yaar ye yeh zara`,
);

/** They lean on another word for their meaning, and a paper seldom uses the same one. */
const LIGHT = setOf(
  `take takes took taken come comes came coming keep keeps kept let lets bring brought leave left given gave gives giving went gone
  look turn run set use used try tried like able back away around down outside inside very too bit lot big small good bad new old
  same different else here really even only much many less enough ago already place side time times part people person anybody
  allow allowed allows permit permits permitted cover covers covered before later earlier without little whole another anyone everything
  saying says telling told talking trying taking giving getting making coming keeping putting having wrong right okay fine possible
  actual exact specific specifically particular anymore yet ever never always sometimes suppose means mean happening deal deals
  dealing provision provisions direction directions include includes including state stated states provide provides provided`,
);

export const isTelling = (key: string): boolean => !isFunctionWord(key) && !ASKING.has(key) && !/^[a-z]$/.test(key);

export const isWeighty = (key: string): boolean => isTelling(key) && !LIGHT.has(key);
