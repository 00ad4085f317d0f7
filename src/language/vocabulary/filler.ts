/** Small words that are never a name on their own. */
export const FUNCTION_WORDS = `a, an, the, of, for, in, on, at, to, from, with, by, under, into, as, is, are, am, be, been, being, was,
  were, do, does, did, has, have, having, had, will, shall, would, can, could, that, which, who, whose, whom, where, what, there,
  any, all, our, ours, we, us, you, your, i, me, my, it, and, or, but, so, if, how, many, much, this, no, not,
  ke, ka, ki, ko, se, mein, hai, hain, kya, pe, par, ne`;

/** Words that add no condition. Anything that could narrow a question stays out of this list. */
export const FILLER = `a, an, the, of, for, in, on, at, to, from, with, under, as, is, are, am, be, been, being, do, does, has, have, having,
  will, shall, would, can, could, that, which, who, whose, whom, where, wherein, whether, if, any, all, all the, all of, every, our, ours, ourselves,
  but, so, still, yet, currently, presently, now, right now, just now, at present, at the moment, as of now, as on date, as of date, as on today,
  as of today, as at today, as things stand, as it stands, these days, at this point, one, ones, some, anything, something, everything, anyone, anybody, item, entries, thing, stuff,
  please, kindly, please do, do the needful, ok, okay, well, alright, hmm, um, oh, also, again, actually, exactly, really, roughly, approximately, quickly, quick,
  quick question, quick one, one question, one more thing, by the way, btw, fyi, asap, urgently, sorry, excuse me, pardon, dear, respected, atlas, bro, boss, yaar, bhai, regards, then,
  can you, could you, would you, will you, can i, could i, may i, can we, could we, may we, may i know, can i get, can i have, could i have, may i have, shall we,
  i need, i want, i would like, id like, i wanted, i require, i just need, i just want, i wish, i am looking for, im looking for, looking for, i was wondering, i wonder, i request, request you, requesting you,
  i need to know, i want to know, i need to see, i want to see, would you mind, do you know, do you have, let me know, let us know, let me have, lets see, tell me, give me, get me, send me, find me, fetch me, remind me, help me, help me with, gimme, share with me,
  tell, give, get, share, provide, furnish, fetch, find, find out, check, look up, lookup, know, need, needed, want, wanted, required, like, advise, inform, inform me, intimate, pull, pull out, bring, send, print, name, names, indicate, confirm,
  firm, the firm, firm wide, firmwide, whole firm, entire firm, across the firm, office, chambers, the system, system, database, on record, on file, on our books, on the books, in our books, books, in hand, on hand, with us, entire, whole, complete list, full list, full, everyone, everybody,
  doing, lying, sitting, standing, stand, stands, kept, belong, belongs, belonging, exist, exists, there, got, gotten, getting, going, remain, remains, currently have, put together, combined, respectively, figure, out, up, during, fall, falls, falling, marked, marked as, showing, shown, available,
  say, says, read, before, acting, act, represent, representing, on behalf of, in respect of, in the matter of, in case of, either, single, at all, at least one, side,
  leave it, never mind, nevermind, forget it, forget that, leave that, scratch that, cancel that, new question, mr, mrs, ms, dr, shri, smt, messrs, i should like, i should be grateful, i would be grateful, i would appreciate, i will appreciate, grateful, be so kind, be good enough, how, should, need to, ought to, acted, ever acted, given us, has given us, sent us, brought us, entrusted, entrusted to us, taken together, together, between them, search, search in, search through, look in, look at, look through, go through, of everything, in it, in them`;
