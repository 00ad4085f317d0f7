import { today } from "../days.ts";
import { COMMANDS, type Frame, manners, news, reason } from "../frame.ts";
import { anyMatter, pronoun } from "../names.ts";
import { either, kept, maybe, means, type Rule, seq, when } from "../rules.ts";
import { pageMatter, wasAboutTasks } from "../subject.ts";
import { AUXILIARY, DO, MATTER_NOUN } from "../vocabulary.ts";

/** For each status: the verbs that bring it about, and the words for being in it. */
const STATUSES = {
  closed: {
    verbs: "close, close out, close off, close down, dispose, dispose of, dispose off",
    states: "closed, disposed, disposed of, disposed off, concluded, completed, finished, band, khatam",
  },
  on_hold: {
    verbs: "hold, pause, park, suspend, freeze, rok do, roko",
    states: "on hold, onhold, hold, hold pe, hold par, in abeyance, paused, suspended, parked",
  },
  open: {
    verbs:
      "reopen, re open, reactivate, revive, restore, resume, unhold, unpause, remove the hold, lift the hold, release the hold, remove hold, lift hold, hold hata do, hold hatao, hold se hata do, hold se hatao",
    states: "open, active, live, ongoing, reopened, restored, revived, off hold, out of hold, chalu",
  },
};

type Status = keyof typeof STATUSES;

const SET = "mark, set, put, keep, place, move, change, update, make, take, record, treat, switch";
const SET_AFTER = "daal do, dal do, daalo, dalo, rakho, rakh do, rakh dijiye, rakhiye";
const AGAIN = "phir se, fir se, dobara, wapas, wapis";

const each = (rule: (status: Status, words: { verbs: string; states: string }) => Rule): Rule =>
  either(...Object.entries(STATUSES).map(([status, words]) => rule(status as Status, words)));

export const setStatus: Frame = {
  trigger: either(
    each((_, { verbs, states }) => either(verbs, states)),
    AGAIN,
  ),
  pieces: either(
    manners,
    news,
    reason,
    means(
      COMMANDS,
      "may, should, is to, needs to, it can",
      maybe("please, kindly, now"),
      "be",
      maybe("marked, put, kept, placed, treated"),
    ),
    each((status, { verbs }) => means({ status, ...COMMANDS }, verbs)),
    each((status, { states }) => means({ status }, maybe("back"), maybe("as, to"), states)),
    means({ status: "open", ...COMMANDS }, AGAIN, either("kholo, khol do", seq("open, chalu, shuru", DO))),
    means({ status: "open", ...COMMANDS }, "open", either(anyMatter, pronoun), "again"),
    means(COMMANDS, either(SET, SET_AFTER, DO)),

    seq(maybe("the, its"), "status", maybe("of, for")),
    seq(maybe("on, from, for"), anyMatter, maybe("ko, ka, ki")),
    pronoun,
    seq(
      when(({ matter, status }) => matter || status),
      maybe("the"),
      MATTER_NOUN,
    ),
    seq(
      when(({ status }) => status),
      "again, for now, for the time being, temporarily, abhi, filhal",
    ),
    seq(maybe("as of, from, effective"), today),
    means(
      { head: "state" },
      "has been, is now, was, got, stands, ho gaya, ho gayi, hogaya, ho chuka",
      maybe("put, kept, hai"),
    ),
    kept("aside", "till, until", "further instructions, further notice, further orders"),
    kept(
      "aside",
      maybe(either(AUXILIARY, "we, we have, parties, parties have")),
      "over, settled, withdrawn, dismissed, decreed, allowed, compromised",
    ),
  ),
  build({ status, commands, head, heldOn, matter, pointer }, { context, tokens }) {
    const isStated =
      (matter?.definite || pointer === "this") &&
      (head || heldOn) &&
      (status !== "open" || tokens.some(({ key }) => /^re.+ed$/.test(key)));
    if (!status || !(commands || isStated)) return undefined;
    // "Close it" after a list of tasks is about a task, and "make it closed" with no matter in view is about a list.
    if (!matter && (pointer === "it" ? wasAboutTasks(context) : !pointer && !pageMatter(context))) return undefined;
    return { params: { operation: "set_matter_status", status } };
  },
};
