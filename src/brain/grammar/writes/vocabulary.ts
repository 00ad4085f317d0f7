// Words that several operations share, in English and Hinglish. Each frame holds those of its own.

export const COURTESY = `please, kindly, can you, could you, would you, will you, can we, could we, would you mind, would you be able to,
  i want to, i need to, i would like to, id like to, i want you to, i need you to, id like you to, i would like you to, we need to,
  request you to, requesting you to, you are requested to, go ahead and, you may, lets, let us, help me, just, also, and, now, ok, okay, so, then,
  hi, hello, hey, atlas, sir, madam, maam, dear, quickly, for me, thanks, thank you, many thanks, thanks a lot, regards, good morning,
  respected, be pleased to, be informed that, if you could, when you get a chance, if possible, one more thing, btw, do the needful, as well, too, right away, fyi, actually,
  zara, jara, kripya, ji, bhai, yaar, na, achha, accha, ek kaam karo, aur`;

/** The Hindi "do it" that follows a borrowed verb: "add kar do". */
export const DO = `karo, kar do, kardo, kar dijiye, kar dijie, kijiye, kariye, karein, karen, kar dena, kar de, kar dein, kar lo, karlo,
  kar lena, kar lijiye, kr do, krdo, kro`;

export const ADD = `add, create, make, put, put in, put down, enter, log, record, save, insert, set, set up, setup, note, note down,
  jot down, write, write down, register, key in, feed`;

export const ADD_AFTER = `daalo, dalo, daal do, dal do, daaldo, daal dena, daal dijiye, banao, bana do, banado, bana dena, bana dijiye,
  likho, likh do, likh lo, likh dena, likh lijiye, likh dijiye, jodo, jod do, lagao, laga do, laga dena, chadha do, chadhao`;

export const INDEFINITE = "a, an, one, another, one more, ek";
export const MATTER_NOUN = "matter, case, file, suit, appeal, petition, writ, arbitration";
export const TASK_NOUN = "task, to do, todo, reminder, action item, action point, follow up, followup, deadline, kaam";

/** What a statement about a matter needs beside its point: "has been", "ho gaya hai". */
export const AUXILIARY = `is, was, has, has been, been, got, stands, is now, have, ho gaya, ho gayi, ho gai, hogaya, ho chuka, ho chuki,
  hua, hui, hai, tha, thi, gaya, gayi`;

/** A request about more than one record. */
export const SEVERAL = "all, every, each, both, these, those, them, everything, sab, sabhi, saare, sare, dono";
export const RECORDS = "matters, cases, files, tasks, hearings, notes, clients, invoices, bills, reminders";

export const ASKS_OR_DENIES = `what, which, who, when, why, how, whether, did, is there, show, kya, kab, kaun, kitne, kitna, kyun,
  not, dont, never, nahi, mat`;
