/** Words that mean alike, so that what the parser learns of one holds for the rest. Each list is separated by commas. */
export const CUES = {
  count:
    "how many, count, count of, number of, no of, nos of, num of, total number, total number of, total no of, total count, tally, headcount, the number, in number, how often, how many in all, how many in total, total nos, total figure, count up, the count, head count, how big is, size of, volume of, strength of, quantity of, just the number, only the number, number only, just a number, one number, a count will do, give me the number, many",
  times: "times, occasions",
  sum: "how much, sum, sum of, add up, adds up, add up to, adds up to, come to, comes to, total up, totalling, aggregate, money, how much money, grand total, total amount, total value, exposure, quantum, quantum of, in rs, in money terms, what amount, what sum, tot up, totalled, totaled, sum total, put a number on, put a figure on",
  total: "total, in total, overall, altogether, all together, all told",
  list: "list, list of, list out, list down, names of, name them, enumerate, statement of, details of, which ones, which all, what all",
  show: "show, show me, display, pull up, bring up, view, see, let me see",
  which: "which, what, which one",
  who: "who, whom, whose, who all, by whom, with whom, who else",
  when: "when, what date, which date, on what date, on which date, what day, which day, by when, since when, date on which, the date when, date when, day on which",
  where: "where",
  me: "my, mine, i, me, myself, im, ive, my own, for me, to me, with me, on my plate, my name, my side",
  we: "we, us, weve",
  everyone:
    "everyone, everybody, everyones, all of us, whole office, entire office, full office, whole firm, entire firm, whole team, firm wide, firmwide, office wide, across the firm, firm level, all lawyers, sabka, sabke, sabki",
  not: "not, never, dont, doesnt, isnt, arent, hasnt, havent, wasnt, werent, didnt, non, no longer, no more, yet to be, yet to, not yet, still to be, still to, hadnt, wont, neednt, aint",
  no: "no, without, zero, nil, lacking, missing, not a single, not even one, nobody, no one, with o, with out, nothing, none, not any, no further, neither, nor, free of, clear of, lack, devoid of, bereft of",
  except:
    "except, except for, other than, excluding, exclude, apart from, besides, barring, leaving out, leave out, not counting, outside, outside of, but not, aside from, minus, ignoring, anyone but, anything but, !=, rather than, as opposed to, instead of, leaving aside, leaving, keeping aside, setting aside, excl, sans, save for, everything but, all but, anywhere but, everyone but, ignore, with the exception of, exception of, excepting, exclusive of, net of, unless, omitting, discounting, exempting, disregarding, disregard, less the, less any, less those, less whatever, but for, save and except, save those, save the, bar the, keep aside, put aside, putting aside, keep out, keeping out, taking out, dropping, skipping, not including, not to include, dont count, do not count, dont include, do not include, without counting",
  including: "including, incl, inclusive of, include, counting, even",
  both: "both",
  notAfter:
    "not mentioned, not given, not recorded, not entered, not filled, not available, not set, not noted, not specified, not stated, not updated, blank, is missing, empty, not there",
  exceptAfter:
    "excluded, excepted, omitted, ignored, removed, aside, apart, left aside, left off, taken out, filtered out, stripped out, isnt included, not considered, shouldnt be included, doesnt count,  to one side, left out, kept out, be left out, out of the picture, not needed, not required, not wanted, not included, not to be included, not counted, neednt be shown, need not be shown, not to be counted",
  or: "or, nor",
  and: "and, plus, as well as, along with, also",
  versus: "v, compared to, compared with",
  by: "by, per, each, for each, in each, every, for every, group by, grouped by, split by, broken down by, break down by, according to, under each, across, going by, on the basis of, based on, measured by, ranked by, counted by, tallied by",
  wise: "wise",
  breakdown:
    "breakdown, break down, break up, breakup, split, distribution, bifurcation, spread, broken down, broken up, break, grouped, group, divided, distributed, split between, split among, split across, divided between, divided among, spread across, spread between, distributed among, distributed across, divide, divide among, divide between, divide across, divided among, divide up, break down among, break down across, stack up",
  sort: "sort, sorted, sort by, sorted by, order by, ordered by, in order of, arrange, arranged, arrange by, arranged by",
  ascending: "ascending, asc, low to high, lowest to highest",
  descending: "descending, desc, high to low, highest to lowest",
  next: "next, very next, immediate next, nearest, soonest",
  last: "last, previous, prev",
  first: "first, earliest, very first, 1st",
  oldest: "oldest, longest, longest running, longest standing",
  latest: "latest, newest, most recent, most recently, recent, recently, freshest",
  largest: "largest, biggest, highest, max, maximum, highest value, heaviest, single largest, costliest, fattest",
  smallest: "smallest, lowest, min, minimum, lowest value, lightest, cheapest, tiniest, thinnest",
  most: "most, most number of, highest number of, maximum number of, largest number of, max number of, busiest, heaviest load of, biggest load of, largest share of, bulk of, heaviest load, most amount of, greatest number of, greatest, greatest share of, highest count of",
  least: "least, fewest, least number of, lowest number of, minimum number of",
  top: "top, rank, ranking, ranked",
  upcoming:
    "upcoming, coming, future, forthcoming, ahead, coming up, in future, going forward, yet to come, still to come, yet to take place, to come, lined up, ahead of us",
  earlier:
    "past, earlier, prior, history, previously, in the past, already, held, took place, taken place, take place, happened, gone by",
  /** For hearings it means the past; for tasks, those done too. */
  ever: "ever, so far, till date, to date, till now, until now, up to now, upto now, as yet, thus far, since inception, from the beginning, since the beginning",
  anytime:
    "all time, of all time, past and future, past and upcoming, past or future, any status, all statuses, whatever the status, irrespective of status, regardless of status, any date, past and present, open or otherwise, whether open or not, old and new, any state, regardless of whether it is done, over all time",
  pastTense: "was, were, did, had, appeared, attended, argued, came up, went, didnt, wasnt, werent",
  old: "old, ago, older, aged, ageing, aging",
  person:
    "lawyer, person, people, advocate, associate, colleague, fee earner, attorney, member, user, staff, partner, team member, counsel",
  honorific: "sir, madam, maam, mam, ji, adv, sahab, saheb, sahib, saab, garu, bhaiya, babu",
  those:
    "those, these, of those, of these, of them, among them, among those, among these, out of those, out of these, out of them, of which, out of which, from those, from these, the above, that list, out of that, of it, of that lot, of this lot, out of this, of that amount, of this amount",
  pronoun: "it, its, them, they, their, theirs, he, she, him, his, her, hers, against them, against it, em",
  this: "this, current, present",
  that: "that, same, the same, said",
  here: "here, on this page, this page, on this screen, this one",
  there: "there",
  thatPeriod:
    "then, that period, that time, those days, that week, that day, those dates, that month, that window, that stretch, the period, that date",
  instead:
    "what about, how about, and what about, same for, same thing for, the same for, same but, instead, likewise, similarly, what of, i meant, i mean, make that, make it, same question for, same again for, same with, same thing, do the same for, and the same for, now do, what if, switch that to, change that to, change it to",
  only: "only, just, nothing but, none but, none other than, alone, restrict to, limit to, limited to, restricted to, keep only, limit it to, restrict it to, confine it to, confine to, solely, purely, specifically, stick to, focus on, confine, confine that to, limit that to, restrict that to, narrow that to",
  view: "filter, filter by, filter to, filter on, filter for, narrow, narrow to, narrow down, narrow down to, narrow it, narrow it down, this list, the list, this table, this view, on screen, this screen, the view, the table, cut it down to, cut down to, trim to, trim it to, whittle down to, narrow this, narrow this down, narrow this to, filter this, filter it, filter this to, whittle this down to, whittle it down to, cut this down to, trim this to, pare this down to, narrow it to, cut it to, thin this out to, restrict this list to, limit this list to, keep just, keep only, restrict, narrow this list to, filter this list to, cut this list to, trim this list to, leave only, leave just, limit the list to, restrict the list to, narrow the list to, cut the list to, filter the list to, trim the list to, cut this list down to, narrow this list down to, trim this list down to",
  hide: "hide, forget the, take off, take away, taking away, strip out, forget about, drop, remove, take out, get rid of, filter out, omit, skip",
  clear:
    "clear filter, clear the filter, clear all filter, remove filter, remove the filter, remove all filter, reset, reset filter, reset the filter, show everything, show all again",
  go: "go to, goto, go back to, back to, take me to, take me back to, take me, bring me to, jump to, navigate to, switch to, head to, move to, go, return to, open up, open, go into, get me to, bring me back to, get me back to, take me over to, take us to, back, head over to, head back to, move me to, send me to, land on, launch, visit, flip to, hop to",
  page: "page, screen, tab, section, profile, module, record",
  about:
    "about, regarding, re, concerning, related to, relating to, on the subject of, to do with, pertaining to, involving, in respect of, talk about, talks about, talking about, speak of, speaks of",
  mention:
    "mention, mentioning, mentioned, mention of, containing, contain, saying, that say, that says, which say, which says, refer to, refers to, referring to, reference to, with the word, the word, keyword, titled, having the word, discussing, discuss",
  mentionAfter:
    "in the title, in their title, in the name, in the text, in it, in them, in its title, in title, in name, is mentioned, are mentioned, was mentioned, has been mentioned, is referred to",
  catchUp:
    "catch me up, catch up, catchup, brief me, briefing, summary, summarise, summarize, overview, rundown, run down, recap, snapshot, where do we stand, where we stand, where are we, where things stand, where do things stand, up to speed, bring me up to speed, get me up to speed, up to date, bring me up to date, update me, update, status update, fill me in, what is happening, what happening, whats happening, what is going on, what going on, whats going on, what is the latest, what the latest, whats the latest, latest on, tell me about, tell me all about, tell me everything about, everything about, everything on, position, current position, state of play, gist, full picture, the picture, background, scene, details, full details, info, information, walk me through, take me through, run me through, lowdown, low down, story, profile, progress, quick brief, short brief, a brief, brief on, how is, how are things, how are we doing, how are we placed, short version, quick version, in short, in brief, in a nutshell, nutshell, state of affairs, lay of the land, refresh my memory, refresher, refresh me, where are we on, where are we with, where is it at, what is the score, how do things stand, how things stand, how matters stand, how do matters stand, what should i know, what do i need to know, need to know about, all about, synopsis, one pager, status report, status check, heads up, sitrep, kya status, complete picture, overall picture, big picture, latest position, present position, tldr, what is new, whats new, quick look, at a glance, all we have on, what do we know about, what we know about, a feel for, feel for, a sense of, sense of, get a sense of, a read on, the facts, key facts, short summary, brief summary, quick summary, short brief, short update, quick update, whole picture, whole story, full story, one minute briefing, two minute briefing, minute briefing, quick briefing, short briefing, taking over, i am taking over, im taking over",
  agenda:
    "day, agenda, schedule, plate, on my plate, calendar, plan, day look like, day looking, day looks like, day like, look like, looking like, looks like, looking, shaping up, in store, programme, program, to do, on for, what on, whats on, line up, lineup, have on, got on, free, busy, day ahead, day hold, hold for me, in store for me, lined up, engagements, commitments, what am i doing, what do i have on, how is my, on the cards, itinerary, routine, docket, on my desk, got going, need to do, have to do, must i do, should i do, karna hai, day look, day seem, day shaping up, needs my attention, need my attention",
  claim:
    "right, correct, isnt it, is it not, is that right, is that correct, am i right, is it true, is it true that, i think, i believe, i thought, i recall, i remember, i understand, i assume, i presume, i take it, if i remember, if i recall, if i am not wrong, confirm, please confirm, true, yes, na, naa, dont we, dont they, doesnt it, arent they, arent there, isnt there, if im not mistaken, havent we, wasnt it, didnt we, i was told, surely, i guess, i suppose, if i remember correctly, if i recall correctly, is that so, must be, should be, there must be, there should be, i reckon, i expect, i feel, if memory serves, if i am right, if i am not mistaken, as i recall, as far as i know, or not, or so, am i wrong, am i correct, someone said, i heard, i hear, i gather, still the case, think, i am told, im told, so i am told, apparently, supposedly, i had thought, my recollection is, wasnt that, isnt that so, do we not, does it not, are they not, have we not, was saying, is saying, says that, said that, told me, tells me, claims, sir said, madam said, is he not, is she not, isnt he, isnt she, are we not, was it not, has it not",
  contact:
    "contact, contact details, contact info, contact information, coordinates, how to reach, how do i reach, how can i reach, how do i contact, how can i contact, to ring, to call, to reach",
  unassigned: "unassigned, unallocated, unallotted",
  unbilled: "unbilled, uninvoiced",
  notDue: "not yet due, not due yet, not due, yet to fall due",
  debtor: "debtor",
  number: "number, no, num",
  daily: "daily, day wise, daywise, date wise, datewise, by day, per day, each day, day by day",
  weekly: "weekly, week wise, weekwise, by week, per week, each week, week by week",
  monthly: "monthly, month wise, monthwise, by month, per month, each month, month by month, month on month",
  quarterly: "quarterly, quarter wise, quarterwise, by quarter, per quarter, each quarter",
  yearly: "yearly, year wise, yearwise, by year, per year, each year, year by year, annual, annually, year on year",
  fiscally: "fy wise, financial year wise, by fy, by financial year, per financial year, each financial year, each fy",
  period: "day, date, week, month, quarter, year, financial year, fy",
  orientPage:
    "what is this page, what this page, whats this page, what is this screen, what this screen, whats this screen, what is this, what this, whats this, where am i, what am i looking at, what am i seeing, what page is this, which page is this, what screen is this, which screen is this, which page am i on, what page am i on, which screen am i on, what screen am i on, explain this page, explain this screen, describe this page, what does this page show, what does this page do, what does this screen show, what does this screen do, what can i do here, what can i do on this page, what can i do on this screen, how do i use this page, how does this page work, purpose of this page, purpose of this screen, about this page, about this screen, use of this page, what is shown here, what this page is, what this screen is, what this page shows, what this screen shows, what is on this page",
  orientAtlas:
    "what can you do, what all can you do, what do you do, who are you, what are you, what is atlas, what can atlas do, help, what can i ask, what can i ask you, what all can i ask, how do i use you, how do you work, how can you help, how can you help me, what can you help with, what can you help me with, what questions can i ask, what kind of questions can i ask, what sort of questions can i ask, what kind of things can i ask, what kind of questions can you answer, what are you able to do, your capabilities, how does this work, how do i use this, what you can do, how to use this, what sort of things can i ask, what sort of things can you help me with, what sort of things can you do, what kind of things can you do, what kind of things can you help me with, how do i use atlas, what is this assistant, what does it do, what exactly is atlas",
  greeting:
    "hi, hello, hey, good morning, good afternoon, good evening, morning, gm, namaste, namaskar, ram ram, hii, hiii, sat sri akal",
  thanks:
    "thanks, thank you, thanks a lot, many thanks, thanks in advance, thanking you, thank you very much, much obliged, cheers",
};

export type Cue = keyof typeof CUES;

/** A phrase that stands for a few others: "ndoh" is "next" and "hearing". */
export const COMPOUNDS: Record<string, string> = {
  "next date, ndoh, n d o h, nd, next date of hearing, next hearing date, next court date, next listing date, next listed date, next posting, next posting date":
    "next | hearing",
  "next dates, ndohs, next hearing dates": "next | hearing",
  "upcoming dates, future date, upcoming date, coming date, further date, coming dates, future dates":
    "upcoming | hearing",
  "last heard, last listed, last time, last occasion, last date, ldoh, last date of hearing, previous date, last hearing date, previous date of hearing, pdoh, last order, previous order, latest order":
    "last | hearing",
  "first date, first date of hearing": "first | hearing",
  "overdue total, overdue figure, overdue sum, overdue balance": "overdue | amount",
  "ahead of me": "upcoming | me",
  courtwise: "court | wise",
  "clientwise, partywise": "client | wise",
  "lawyerwise, personwise, advocatewise, counselwise": "lawyer | wise",
  citywise: "city | wise",
  statuswise: "status | wise",
  areawise: "area | wise",
  "matterwise, casewise": "matter | wise",
  "workload, work load": "open | matter",
};
