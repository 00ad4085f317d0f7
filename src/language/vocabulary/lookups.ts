/** `cues` announce the lookup. `frame` holds the other words that may stand around what is sought. */
export const CONFLICT = {
  cues: `conflict, conflicts, conflicted, coi, acted against, acted for or against, ever acted, appeared against, ever been against, ever opposed,
    can we act for, can we act against, can we take on, can we represent, can we accept, clear to act, ok to act, free to act, ever dealt with, before we onboard, before we take on, before we accept, before onboarding, before accepting, before taking on, before we sign, before we act for, ever on the other side, ever been on the other side, are we adverse, been adverse, adverse to`,
  frame: `check, checks, run, search, of interest, new, prospective, potential, possible, proposed, client, clients, party, matter, matters, case, brief, mandate, instructions,
    wants, want, has approached, approaching, asked, to engage, to retain, to instruct, to hire, to brief, to sue, us, we, ever, before, previously, earlier, in the past, against, for, or, acted,
    take, taking, accept, accepting, onboard, onboarding, sign, pitch, them, him, her, they, there, issue, problem, clearance, clear, name, named, called, involving, regarding, re, about, see, make sure,
    enquiry, inquiry, came, come, appeared, opposed, been, karo, karna, kar do, dena, khilaf, kabhi, humne, kaam kiya, other side, opposite, opposing, opponent, anywhere, files, cases, work, worked, dealt, history`,
};

export const SEARCH = {
  cues: `search, find, look for, look up, lookup, locate, anything on, anything about, anything with, anything for, anything mentioning, anything related, anything regarding, anything involving,
    everything on, everything with, everything mentioning, everything related, any mention, any reference, any record, anywhere, mentioned, come across, dhundo, dhoondo, dhoondho, dhundho, khojo`,
  frame: `anything, everything, everywhere, across, about, regarding, related, relating, involving, mention, mentions, mentioning, containing, reference, references, record, records, files, our, system,
    word, words, keyword, term, name, called, named, where, appear, appears, come up, comes up, we have, global, ever, to do with, karo, naam, kahin, wherever`,
};

/** A question about Atlas or about the page holds one word of each of `needs`, and no word outside them and `frame`. */
export const ORIENTATION = {
  frame: `sort, sorts, kind, kinds, type, types, thing, things, question, questions, example, examples, able, capable, help, ask, answer, use, using, work, works, mean, meant, supposed, purpose,
    explain, describe, show, shows, showing, shown, see, seeing, look, looking, about, new, here, lost, confused, not sure, dont know, first time, tool, feature, features, assist, offer, handle, actually, exactly, open,
    tell, today, like, used, samjhao, kis, kaam, kaise, sakta, sakte, sakti, pooch, puch, kaun, sa, put, give, type, landed, done, from`,
  page: [
    "page, screen, tab, section, here",
    "what, which, where, explain, describe, how, kya, kaun, kis, samjhao, help",
  ],
  atlas: [
    "you, your, atlas, assistant, dock, tum, aap, aapse, tumse, ask",
    "what, how, who, kya, which, example, examples",
    "can, able, do, capable, help, ask, use, sakte, sakta, sakti, are, work, features",
  ],
};
