/**
 * What people say, and after the `>` what a paper may say in its place: a term of art, a wider word, or an instance.
 * It holds one way only, since "liquor" is no reason to look for "beer". Endings need not be listed.
 */
export const PARAPHRASES = `
# What is allowed, and what must be done
allowed, ok to, okay to, free to, able to > entitled, permitted, at liberty, right to, leave, consent
stop, block, ban, barred, not allowed, forbidden, hold off > shall not, restrain, injunction, prohibit, refrain, stay, desist, cease, neither, embargo
have to, must, required, supposed to, on the hook, whose job, whose duty > liable, responsible, obligation, bound, directed
responsible, who pays, foot the bill, bear, pick up the bill, pick up the tab, pay for > borne, bear, at its own cost, expense, account of, liable, defray, reimburse
ask first, sign off, green light, go ahead, say so, veto, okay, blessing > prior written consent, approval, permission, leave, sanction
hands tied, strings, strings attached, catch > condition, subject to, provided, restriction
promise, gave his word, assured, commit > undertake, undertaking, statement, covenant, warrant, bound by
consequence, sanction, punishment, punished, or else > failing which, in default, in the event, liable, penalty, shall stand
miss, slip, skip, fail, fall behind, falls short, ignore, disobey, not comply, mess up > default, failing which, failure, breach, non compliance, arrears, neglect
on time, in time, timely, punctual > within, due date, delay, default, failing which, essence, stipulated
automatically, by itself, by default > ipso facto, deemed, shall stand, without further, forthwith
loophole, way out, get out clause, escape > exception, save, except, unless, terminate, exclusion
prevail, override, overrides, trump, clash, take priority > prevail, precedence, conflict, inconsistency, notwithstanding, supersede

# Ending and changing a contract
walk away, walk out, get out, pull out, back out, opt out, bail out, exit, break off, call off, call it quits, get rid > terminate, determine, rescind, cancel, withdraw, vacate, surrender
no reason, any reason, without reason, without giving a reason, without a reason, at will, whenever > convenience, without cause, without assigning, discretion, at any time
on the spot, straight away, right away, overnight, instantly, without warning, same day > forthwith, summarily, immediate, without notice, at once
leave early, early exit, exit early, quit early, stuck, tied, minimum stay, locked > lock in, unexpired, premature, minimum period, before the expiry
warning, warn, heads up, advance warning, forewarn > notice, intimation, show cause
second chance, chance to fix, time to fix, grace, leeway, breathing space, breather > cure, remedy, rectify, grace period, moratorium, extension, opportunity
run for, last for, good for, runs out, run out, end date, ends > term, period, expire, expiry, valid, tenure, in force, until
carry on, continue, live on, still apply, still bind, still bound, afterwards, after it ends > survive, survival, continue, remain in force, notwithstanding termination, thereafter
is over, ends, finished, wrapped up > termination, expiry, completion, cessation, conclusion
stay on, another term, second term, longer, roll over, auto renew > renew, renewal, extend, option, further period, holding over
change, tweak, rewrite, edit > amend, vary, modify, alteration, addendum, revise
side deal, side letter, earlier promises, earlier emails, handshake, verbal promise > entire agreement, supersede, oral, prior understanding, representation
hand over, pass on, offload, novate, someone else, somebody else, another company, another firm > assign, transfer, third party, sublet, subcontract, part with
takeover, taken over, bought out, acquired, new owner, changes hands, merger, merge > change of control, change in control, acquisition, amalgamation, shareholding, successor, transferee
go bust, goes broke, broke, go under, goes under, belly up, collapse, fold, shut down > insolvent, insolvency, bankrupt, liquidation, winding up, receiver, closure
first dibs, first option, first pick, first right, first offer, first chance > first refusal, pre emption, preferential, first offer, option
tie, deadlock, stalemate, cannot agree, disagree, fall out > deadlock, casting vote, dispute, difference, arbitration
which court, where to sue, sue, take to court, go to court, going to court, litigate, legal action > jurisdiction, suit, proceedings, institute, courts at, arbitration, prosecute, seat
which law, whose law > governed, governing law, laws of, construed
disaster, catastrophe, out of our hands, unforeseen, emergency, war, riot, earthquake, curfew > force majeure, act of god, beyond the control, beyond its control, calamity
corona, coronavirus, virus, quarantine > covid, pandemic, epidemic, lockdown
downed tools, down tools, walkout, union trouble, labour trouble, dharna, protest > strike, lockout, agitation, stoppage, demonstration, picket, gherao
weather, rains, rainy, climate > rain, monsoon, fog, storm, flood, cyclone, heat, visibility
only supplier, only one, anyone else, sole, monopoly > exclusive, exclusively, only from, third party, any other
nearby, next door, close by, neighbourhood, same area, same street, down the road > radius, vicinity, adjoining, adjacent, kilometres, territory, locality
rival, competitor, competition, rival business, set up shop, similar business > compete, competing, similar, restraint, engage in
steal staff, poach, lure, headhunt, hire away, take away staff > solicit, induce, entice, employ, personnel
sub contractor, subbie, farm out, outsource, third party vendor > subcontract, delegate, assign, agency
trial run, pilot, dry run, demo > test, commissioning, acceptance, trial, sample
minimum order, minimum buy, have to buy, quota > minimum, offtake, purchase, target, quantity, lift
send notice, address, deliver notice > registered post, courier, email, addressed, served
cap, capped, the most, worst case, exposure, max, ceiling, top limit > not exceed, exceed, limited to, maximum, aggregate liability, up to
knock on, indirect, lost profits, lost business, lost sales > consequential, loss of profit, indirect, remote, special damages
cover us, protect us, back us, make us whole, sued, third party claim > indemnify, indemnity, harmless, defend, claims
guarantee period, guaranteed, after sales, stand behind > warranty, warrant, defects liability, replace, guarantee
broken, break down, breakdown, not working, does not work, dead, malfunction, out of order, kaput > defect, defective, inoperative, failure, fault, non functional, repair, unserviceable
shoddy, poor, inferior, dud, rotten, spoilt, substandard, below par, rubbish, sloppy > defective, deficiency, non conforming, specification, reject, unfit, quality, workmanship
swap, exchange, new one > replace, replacement, substitute, in lieu
send back, take back, turn away > reject, return, recall, repossess, buy back
on the way, on the road, en route, in transit, journey, shipping > transit, carriage, risk, freight, carrier, consignment, delivery
ownership, owns, owner, belong, become ours, go over, whose property > title, property, vest, pass, remain with, absolute, proprietor
late delivery, delivered late, running late, hold up, held up, overshoot > delay, liquidated damages, belated, extension of time, schedule
unload, load, packing, packaging, wrapping > unloading, packing, handling, carton, crate
weigh, weight, underweight, short supply, less than ordered > weighbridge, weighment, shortage, quantity, tolerance, short
lab, lab test, tested, testing, quality check, checked > laboratory, test, sample, inspection, certificate, analysis
surprise check, surprise visit, spot check, look at the books, see the books, go through > audit, inspect, inspection, unannounced, access, verify, books of account
raw material, ingredient, inputs, parts, spares, supplies > material, component, procure, source, goods, stock, consumables
buy from, source, get from > procure, purchase, vendor, supplier, nominated
ads, ad, advert, advertise, promotion, billboard, banner, name board, board, sign > advertisement, marketing, publicity, signage, hoarding, signboard, display
timings, opening hours, working hours, open, shut, closing time > hours, remain open, business hours, working day, shift

# Secrets, data and ideas
secret, hush, keep quiet, keep mum, under wraps, gag, blab, spill, keep private, sensitive > confidential, confidence, disclose, disclosure, non disclosure, sealed
tell, told, show, share, pass on, let know, reveal > disclose, inform, notify, intimate, intimation, communicate, furnish, divulge
press, media, journalist, newspaper, tv, publicity, go public, announce > publish, announcement, press release, public statement, publication, media
social media, facebook, instagram, twitter, youtube, online, internet, post, tweet, blog > website, platform, publish, post, url, social media, electronic
name and shame, shame, expose > publish, photograph, wilful defaulter, report
badmouth, slander, libel, smear, insult, malign, trash, run down, reputation > defame, defamation, defamatory, disparage, derogatory, speak ill, imputation, goodwill
forced, compelled, subpoena, summoned, regulator, legally required > required by law, compel, order, judicial, governmental, process, statutory
already known, already public, common knowledge, out there > public domain, publicly available, generally known, prior, possession
on our own, by ourselves, ourselves, in house, from scratch, come up with > independently, develop, without reference, without use
take apart, open up, tear down, crack > reverse engineer, decompile, disassemble, analyse
stamped, labelled, tagged, flagged > marked, designated, identified, legend
spoken, said aloud, conversation, chat, over the phone, in meetings, word of mouth > oral, orally, verbal, discussion, telephone
archive, backup, spare copy > copy, retain, archival, record
adviser, advisor, consultant, lawyer, accountant, banker > representative, professional, advisor, agent, counsel
hack, hacked, data leak, data breach, cyber, ransomware, malware, phishing > security incident, breach, unauthorised access, personal data, compromise
privacy, customer data, personal details, user data > personal data, personal information, data protection, data
cloud, hosted, hosting, stored > server, data centre, located, store, host
code, app, program, source code, algorithm, tech, technology > software, technical, invention, intellectual property, deliverable, escrow, system
idea, creation, artwork, design, content, photos, music, song, film, book > work, copyright, intellectual property, invention, design, rights
knock off, knockoff, copycat, rip off, duplicate, lookalike, look alike, copied, dupe > counterfeit, infringing, deceptively similar, passing off, imitation, trade dress, spurious
get up, look and feel, wrapper, packet, pack, colours > trade dress, packaging, label, carton, colour scheme
website, domain, web address, url, listing > domain name, website, online, portal, platform
goes down, crash, offline, outage, glitch, bug > downtime, availability, uptime, service level, error, defect, service credit
helpdesk, help desk, helpline, tech support, ticket > support, response time, resolve, severity

# Money
cost us, price tag, damage, how costly, expensive, cheap > price, fee, charge, consideration, rate, sum
chip in, pitch in, put in, bring in, share the cost, split, go halves > contribute, contribution, equally, half, share, proportion, capital
go up, goes up, rise, hike, bump, step up, jump, dearer, costlier, mark up, inflation > enhance, escalate, increase, revise, variation, index
come down, go down, cheaper, knock off, slash, haircut > reduce, discount, rebate, abate, waive
late payment, paid late, pay late, paying late, late fee, overdue > interest, delayed payment, default, penal, due date, arrears
credit period, time to pay, payment terms, due > within, days, invoice, payable, credit
up front, upfront, at the start, beforehand, signing amount, sign on > advance, on signing, on execution, initial, mobilisation, joining, on account, earnest
advance > on account, part payment, mobilisation
hold back, keep back, sit on, kept aside, set aside > retention, retain, withhold, deduct, escrow, reserve
money back, get back, give back, pay back, claw back, clawback > refund, repay, return, reimburse, restitution, recover
keep the money, pocket, swallow, lose, lost > forfeit, appropriate, adjust, lapse
in parts, in bits, bit by bit, staggered, spread, piecemeal, kist, payment plan > instalment, tranche, monthly, equated, schedule, milestone
emi > instalment, equated, loan, repay
lump sum, one go, one shot, all at once, everything, whole lot, one time > entire, in full, whole, lump sum, full and final, outstanding
call in, call back, demand everything, accelerate > recall, accelerate, become payable, entire outstanding, event of default
close early, pay early, pay off, clear early, preclose, preclosure, close the loan > prepay, prepayment, foreclose, foreclosure, redeem
payment holiday, repayment holiday, pause > moratorium, defer, grace
floating, variable, fixed rate, benchmark > reset, repo, mclr, base rate, linked, floating, spread
collateral, backed by, put up, pawn, girvi > secured, security, mortgage, pledge, hypothecation, title deeds, charge
vouch, stand behind, co sign, cosign, backer, personally liable, own pocket > guarantor, guarantee, surety, joint and several, personal, in person
another loan, more debt, borrow more, fresh loan, second loan > further borrowing, indebtedness, borrow, encumbrance
bad loan, bad debt, dud loan, gone bad > non performing, npa, default, write off
credit score, cibil, credit rating > credit information, defaulter, report
balance sheet, financials, accounts, books, p and l > financial statements, audited, accounts, books of account, ledger
spent on, used for, meant for, spend > purpose, applied, utilise, towards, deploy, end use
takings, revenue, collections, top line, income > sales, turnover, receipts, gross, proceeds
cut, slice, commission, kickback, percentage > share, per cent, royalty, commission, brokerage
payout, dividend, drawings, take out profits > dividend, distribute, profits, draw
understate, under report, underreport, cook the books, fudge, inflate, padded > understate, misstate, suppress, false, discrepancy, inflated, excess
overcharge, overbill, overpaid, extra, too much, hidden charges > excess, additional, inflated, surcharge, over and above
bounced, bounce, came back, did not clear > dishonour, returned, unpaid, insufficient, return memo, stopped
take out, take the money, get the money, collect, pull out, touch, access, cash out > withdraw, release, disburse, encash, payable
park, parked, lying, put into court, pay into court > deposit, fixed deposit, registrar, escrow, invest
fd > fixed deposit
freeze, frozen, locked, blocked > attach, attachment, restrain, debit, operate, lien, status quo
seize, grab, repossess, tow, confiscate, take over > possession, attach, seize, receiver, repossess, impound
get rid of, sell off, dispose, offload, flog, give away, strip > sell, alienate, transfer, encumber, part with, third party
assets, belongings, things, stuff, possessions > property, movable, immovable, machinery, goods, articles, effects
wealth, net worth, means, finances, well off, rich, afford > assets, income, means, affidavit of assets, capacity, bank statement
poor, penniless, hard up, cash crunch, no money, cash strapped > financial, hardship, indigent, liquidity, distress, unable to pay
fine, fined, penalised, slapped, rap > costs, penalty, impose, fine
legal fees, legal bill, lawyer fees, legal costs > costs, litigation expenses, counsel fee, charges
payout, get, won, awarded, walk away with > award, compensation, decree, entitled, grant
stress, trauma, distress, suffering, anguish, inconvenience, hassle, upset, emotional > mental agony, harassment, pain, suffering, hardship
buyout, buy out, exit price > purchase, fair value, valuation, put option, call option
dilute, dilution, new shares, fresh shares > allot, issue, rights issue, subscribe, share capital
esop, options, equity, stock > stock options, shares, vest
board seat, seat on the board > nominee director, nominate, director
taxman, tax office, tax department, it department > assessing officer, revenue, commissioner, department, assessee
tax credit, itc > input tax credit, credit
write off, disallowed, added back > disallow, addition, deduction, expenditure
fake bills, fake invoices, bogus, shell, dummy, paper company, front > bogus, accommodation entries, non existent, fictitious, sham, benami
black money, undeclared, unaccounted, off the books > unexplained, undisclosed, cash, concealed
raid, raided, swoop > search, seizure, survey, inspection
exchange rate, forex, dollar, currency > foreign exchange, usd, currency, conversion

# Land and buildings
kick out, throw out, turf out, chuck out, push out, force out, turn out, get out, drive out > evict, dispossess, vacate, re enter, eject, possession, oust
move out, clear out, pack up, hand back, give up, empty > vacate, vacant, surrender, deliver possession, peaceful
overstay, stay on, stay put, stays back, refuse to leave, not leave, squat, hang on > holding over, fails to vacate, mesne profits, use and occupation, unauthorised, after expiry, remains in
move in, get the keys, handover, hand over > possession, delivery, commencement, occupation
keep living, live in, stay in, roof over > reside, residence, occupy, dwell, shared household, life interest
rent out, let out, paying guest, airbnb, share the space, lodger > sublet, licence, part with possession, assign, let
free period, rent holiday, rent free > fit out, rent free, abate, commencement
used for, use it for, use it as, run a, operate > purpose, use, permitted, business, commercial, residential
drop in, come in, walk in, enter, look around, turn up > entry, enter, inspect, access, visit
bills, utilities, light bill, bijli > electricity, water, charges, meter, outgoings, consumption
society, society charges, cam, common area, service charge > maintenance, association, common, outgoings
genset, generator, backup, dg, inverter, power cut > generator, power, electricity, backup
ac, aircon, air conditioner, cooling > air conditioning, hvac, chiller, fixtures
paint, whitewash, touch up, do up, spruce up, makeover, renovate, redo, facelift, revamp > repair, refurbish, renovation, interior, alteration, paint, restore
knock down, break, knock through, put up, add a floor, extension, mezzanine, partition > structural, alteration, addition, construction, erect, demolish
fittings, furniture, furnishings, cabinets > fixtures, fittings, movables, improvements
as it was, original state, same state > original condition, restore, wear and tear, reinstate
crack, cave in, collapse, falling down, crumbling, unsafe, rickety > structural, dilapidated, dangerous, unfit, defect
wet, water coming, dripping, mould, leaky > seepage, leakage, damp, waterproofing
burn down, burnt down, destroyed, unusable, uninhabitable > fire, destroy, unfit, untenantable, abate, damage
termite, pest, rats, insects > pest, infestation, vermin, fumigation
noise, noisy, loud, smell, stink, disturb, racket > nuisance, annoyance, disturbance, pollution, odour
chemical, flammable, inflammable, explosive, toxic, dangerous goods, petrol, gas > hazardous, combustible, inflammable, solvent, explosive, chemical, dangerous
sprinkler, extinguisher, fire equipment, fire safety > fire fighting, hydrant, fire, appliance
waste, garbage, trash, rubbish, dump, dumping, sewage, rubble, malba > effluent, debris, waste, discharge, refuse, pollution
smoke, fumes, dust, dirty water > emission, pollution, effluent, discharge
trees, greenery, garden, lawn, chop > tree, fell, plantation, sapling, green, park
bulldozer, bulldoze, jcb, wrecking, flatten, tear down > demolition, demolish, coercive, removal
illegal, unlawful, unapproved, without permission > unauthorised, sanction, contravention, deviation, violation
padlock, locked up, shut down, shuttered > seal, sealing, de seal, closure, lock
land grab, grabbed, crept, taken over, occupied > encroach, trespass, possession, occupation
path, lane, driveway, gate, way in, entrance, shortcut > passage, right of way, access, easement, ingress, egress, road
neighbour, next plot > adjoining, adjacent, abutting, bounded
how big, size, dimensions, footage > area, admeasuring, measuring, square, acres, sq
where is, located, location, whereabouts > situated, situate, lying, address, located
clean title, clear title, clear of, any loan on, dues on > encumbrance, marketable, lien, charge, mortgage, free from
registry, registration, register > sale deed, sub registrar, conveyance, stamp duty, registered
land records, name change, khata, patta > mutation, revenue records, record of rights, jamabandi
original papers, originals, property papers > title deeds, original, documents of title
token, bayana, booking > earnest, advance, booking
broker, middleman, dealer, estate agent > brokerage, commission, agent, intermediary
government takes, taken by government, road widening > acquisition, acquire, requisition, compensation
needs it, own use, for himself, for herself > bona fide, requirement, personal need, own occupation
amenities, facilities, gym, pool, clubhouse > amenities, club, common areas, facilities, swimming
temporary home, alternative, transit, rehouse > alternate accommodation, transit rent, rehabilitation, relocate
leave as it is, as is, as things are, no change, untouched > status quo
kept, stored, stocked, held > store, contain, lying, house, keep
shop, cafe, restaurant, branch, stall, kiosk > outlet, premises, establishment, store, unit

# In court
put off, push back, pushed, postponed, bumped, reschedule, more time, extra time, buy time > adjourn, adjournment, extension, extend, defer, time, accommodation
next hearing, come up, back in court, heard next, next time > list, renotify, next date, put up, stand over
on hold, on ice, paused, frozen, suspended, put on hold, in limbo > stay, abeyance, suspend, not proceed, defer
protect, protection, safe, shield, cover, breathing room > no coercive, coercive, restrain, stay, interim, not be arrested, status quo
for now, for the time being, in the meantime, meanwhile, stopgap > till the next, until, interim, pending, meantime, pendency
throw out, chuck, toss, shoot down, shot down, turn down, knock back, said no, fail, lost > dismiss, reject, decline, disallow, refuse, no merit, overrule, repel
win, won, succeed, go our way, work, accept, buy > allow, decree, uphold, accept, sustain, favour, reject
outcome, result, upshot, bottom line, decide, ruling, verdict > allowed, dismissed, disposed, decreed, held, accordingly, in the result
drop, dropped, give up, abandon, take back, not pursue > withdraw, not press, abandon, relinquish, give up
try again, refile, file again, start over, start again, come back, redo, do over > liberty, afresh, fresh, de novo, revive, remand, restore
too late, too old, stale, out of time, expired, missed the deadline, slept > limitation, barred, delay, laches, belated, condone
too early, jumped the gun > premature
wrong court, wrong forum, no power, cannot hear > jurisdiction, maintainable, alternative remedy, return of plaint, competent
already decided, second bite, same issue > res judicata, estoppel, earlier suit, concluded
not heard, without hearing, behind our back, one sided, unfair, no chance > natural justice, ex parte, opportunity, notice, arbitrary, hearing
no show, not turn up, did not come, stay away, stayed away, skip, missing, bunk > absent, none, non appearance, ex parte, default, appear
turn up, show up, be there, come to court, come personally, physically > appear, present, presence, in person, personal appearance, attend
excused, spared, let off, need not come > exempt, exemption, dispense
unprepared, not ready, stall, stalling, drag, dragging, time wasting, delaying > adjournment, dilatory, not ready, last opportunity, protract, delay
last chance, final warning, ultimatum > last opportunity, final opportunity, no further, failing which, peremptory
lose the right, shut out, barred from > closed, forfeit, struck off, stand closed
tell off, scold, rebuke, reprimand, criticise, slam, pull up, annoyed, angry, unhappy, displeased > deprecate, displeasure, conduct, strictures, censure, costs, concern, warn
believe, trust, credible, convinced, doubt, sceptical, suspicious, buy the story > credibility, confidence, reliable, improbable, disbelieve, trustworthy, doubtful, unshaken
lie, lied, lying, liar, untrue, made up, cooked up, invent > false, perjury, fabricate, concoct, misleading, afterthought, misrepresent
hide, hid, cover up, keep from, kept quiet, leave out, not tell, withheld > suppress, conceal, non disclosure, not disclose, not declared, omit, material fact
changed his story, flip, backtrack, go back on, u turn, turned > resile, retract, hostile, contradict, inconsistent, improvement
first look, on the face, initial view, tentative, preliminary > prima facie, tentative, merits
binding, final view, affect the trial, count against > merits, prejudice, observation, expression of opinion, tentative
precedent, case law, authority, ruling, citation, cited > judgment, relied, reliance, scc, decision, supreme court
who has to prove, prove > onus, burden, establish
argument, stand, position, version, side of the story, case, line, defence, point > submit, contend, plea, argue, urge, according to, ground
excuse, justify, explain, blame, reason > attribute, ground, on account of, owing to, due to, because, explanation, plea, cause
caused, cause, due to, trigger, behind, source, origin > attribute, because, owing to, result, arise, on account of
object, objection, problem with, resist, push back, against, unhappy with > oppose, object, dispute, contest, decline, not acceptable
suggest, suggested, pick, choice, candidate, our man > nominee, nominate, propose, name
written note, skeleton, summary, short note > synopsis, written submissions, brief, note
word limit, page limit > pages, exceeding, exceed
bundle, paperbook, paper book, compilation > compilation, record, paginated, index, volume
paperwork, papers, proof, backup > documents, record, evidence, receipts, annexure
hand in, put in, turn in, bring, show the court > file, produce, deposit, surrender, furnish, place on record, tender
unreadable, blurry, faint, dim, typed copy > illegible, legible, typed, dim
translate, translation, hindi, vernacular, language > translation, english, vernacular, language, interpreter
reach, track down, trace, cannot be found, untraceable, dodging, avoiding > serve, service, unserved, substituted, publication, evade, address
bring in, join, rope in, add, new party > implead, party, substitute, array, memo of parties
take the place, step into, replace, instead, stand in, backup, fallback > substitute, in his stead, in place of, alternate, successor, instead
club, combine, together, merge, tag > consolidate, connected, along with, tagged, clubbed
shift, move, moved, another court > transfer, transferred, before another, roster
step aside, step down, stand down, conflict > recuse, recusal, withdraw, another bench, disclosure
site visit, go and see, go to the site, spot visit, look at > local commissioner, inspect, inspection, visit, commission, spot
pictures, pics, photos, snaps, film, videograph > photograph, video, videograph
list of items, stock take, count > inventory, list, stock
police help, police backup, force > police, assistance, aid, sho, break open
talk it out, talks, patch up, make up, sort out, out of court, deal, truce > mediation, settlement, amicable, conciliation, compromise, negotiate
fell through, broke down, failed, went nowhere > failed, unsuccessful, non starter, not settled
offer, open till, valid till, stands > proposal, lapse, offer, valid, open
off the record > without prejudice, confidential
speed up, hurry, quickly, sooner, faster, time bound > expedite, expeditious, fast track, early, within, day to day
hidden, anonymous, mask, identity > redact, anonymise, sealed, in camera, identity
zoom, webex, teams, remotely > video conferencing, virtual, hybrid
grill, quiz, questioned, question > cross examine, interrogate, examine, suggestion
eyewitness, onlooker, bystander, saw > witness, pw, depose, testimony, saw, seen
witnessed, witness > attest, presence, depose, pw, dw
handwriting, signature check, genuine, real, authentic > handwriting, forensic, fsl, genuine, forged, expert, specimen
complain, complaint, escalate, appeal to, take it up > grievance, ombudsman, represent, aggrieved, appeal, redressal
threaten, threat, warn, or else > failing which, constrained, prosecute, proceedings, legal action, intimidate
want, asking for, after, demanding > call upon, demand, pray, seek, claim, require
chase, remind, follow up, nudge > reminder, demand, repeated, request
own up, owned up, accepted, confirmed, agreed that > admit, acknowledge, confirm, concede
defy, defied, flout, ignore the order > contempt, disobedience, violation, wilful, breach
sorry, apologise, regret > apology, regret, unconditional
charity, good cause, ngo, donate, donation, temple, church, mosque, gurdwara > trust, charitable, donate, fund, welfare, society, poor, legal services, religious

# Crime
out of town, leave town, leave the city, go away, trip, travel, fly, go abroad, out of station, holiday abroad > leave the country, not leave, passport, jurisdiction, permission, travel, look out circular, india
abroad, overseas, out of the country > india, country, passport, foreign
sign in, check in, go to the police, visit the police, haazri, hazri > report, mark, presence, attendance, police station, join
locked up, inside, behind bars, in prison, in jail, remanded > custody, incarceration, undergone, arrest, remand, detention
get out, let out, set free, freed, walk free > bail, release, enlarge, acquit, parole, discharge
picked up, held, caught, nabbed > arrest, apprehend, custody, intercept
prosecution, prosecutor, pp, app > prosecutor, state, prosecution, status report
bail amount, bail money > personal bond, bond, surety
talk to, speak to, get in touch, reach out, go near, stay away, keep away, meet, message > contact, approach, communicate, influence, vicinity, enter, visit
lean on, scare, bully, pressurise, get at, win over, arm twist > threaten, intimidate, influence, inducement, tamper, coerce, duress
run away, on the run, skip town, vanish, disappear, missing, hiding > abscond, flee, flight, proclaimed, untraceable, evade
track, tracking, live location, gps, locate > location, mobile, tower, surveillance
call records, phone records, cdr, texts, chats, messages, sms > call detail, whatsapp, message, electronic, transcript
clean record, first time, first offence, past record, prior record, history sheet, repeat offender, previous record > antecedents, previous involvement, conviction, habitual, involvement
steal, stolen, pocket, swindle, took money, made off, nick, pinch > misappropriate, divert, siphon, embezzle, theft, cheat, defraud
con, conned, trick, fool, hoodwink, mislead > cheat, induce, deceive, misrepresent, fraud
framed, set up, false case, stitch up, vendetta, grudge, revenge > falsely implicated, implicate, mala fide, counterblast, enmity, motive, planted
accomplice, partner in crime, gang, others involved, associate > co accused, conspiracy, abet, accomplice
mastermind, kingpin, ringleader, part played > role, main accused, principal
same treatment, others got bail > parity, co accused
somewhere else, not there, elsewhere > alibi, present, elsewhere
found on, found with, haul, loot > recover, recovery, seize, possession
drugs, dope, weed, ganja, charas, heroin, cocaine > contraband, narcotic, ndps, substance, quantity
booze, beer, wine, whisky, drinks, drinking, tipsy > liquor, alcohol, intoxicated, influence, excise
cigarette, smoking, gutka, paan, hookah > tobacco, smoking
murder, killed, killing, stab, shot > homicide, deceased, death, fatal, injury, weapon
beat up, thrash, rough up, punch, manhandle, fight, brawl, scuffle > assault, hurt, injury, altercation, quarrel, violence
molest, grope, inappropriate, misbehave, eve teasing > sexual harassment, modesty, unwelcome, internal committee
autopsy, postmortem, post mortem > post mortem, cause of death, autopsy
forensics, lab report, dna, fingerprints > fsl, forensic, laboratory, sample
jail term, time inside, how many years, prison term > imprisonment, sentence, rigorous, punishable
break in, broke in, burgle, broke through > trespass, burglary, housebreaking, forcible, theft
breadwinner, provider, supports the family > sole earning, breadwinner, dependent
victim, injured, survivor > deceased, complainant, injured, claimant, prosecutrix, victim

# Family and inheritance
dad, daddy, papa > father, husband
mum, mom, mummy, maa > mother, wife
kid, kids, baby, toddler, teenager, youngster, little one > child, minor, son, daughter, children
grandkid, grandchild, grandchildren > grandson, granddaughter, grandchild
sibling > brother, sister
granny, grandma, grandpa, grandparent, elderly, old age, aged > grandmother, grandfather, senior citizen, aged, years
ex, partner, other half, missus > husband, wife, spouse
in laws, sasural > father in law, mother in law, matrimonial home, relatives
lady, woman > wife, widow, mrs, ms, smt, testatrix
aunt, uncle, cousin, niece, nephew > sister, brother, relative, nephew, niece
split up, break up, broke up, separate, moved out, walked out, part ways > living apart, separately, separation, desert, left, cohabit
affair, cheating, unfaithful, lover, mistress > adultery, extramarital, illicit, relationship
get back together, reconcile, come back > restitution, conjugal, reconciliation, cohabit, counsellor
see the child, see the kid, see the children, get to see, time with, weekend, overnight, sleepover > visitation, access, custody, meet, saturday, sunday
holidays, school break, festival, diwali, christmas, eid, birthday > vacation, festival, holiday, birthday
live with, stay with, keep the child, gets the child > custody, remain with, guardian, reside
pick up, drop off, hand over > collect, drop, handover, exchange, fetch
child support, kharcha, monthly money, upkeep, pocket money > maintenance, alimony, per month
one time settlement, final payment > permanent alimony, full and final, lump sum
school fees, schooling, studies > tuition, education, school, fees
therapy, therapist, shrink, counselling > counsellor, psychologist, psychiatrist
cooling off, waiting period, wait > six months, second motion, waive, statutory period, waiting period
remarry, marry again, second marriage > remarriage, marriage
gets, inherit, left to, leave to, goes to, passes to > bequeath, devolve, devise, vest, go to, legacy, share
cut out, cut off, left out, disinherit, disown, gets nothing, excluded > no provision, exclude, disinherit, debar, no share, nothing
the rest, what is left, leftover, remainder, everything else > residue, residuary, balance, remaining
carry out the will, in charge of the estate, handle the estate > executor, administrator, trustee
older, previous, old, former > earlier, prior, previous, former, erstwhile
senile, dementia, right mind, sane, mentally fit, lucid > sound mind, capacity, disposing, mental
last rites, funeral, burial, ashes > cremate, funeral, bury, remains, obsequies
family property, family land, family home > ancestral, joint family, coparcenary, huf
grow up, adult, turn eighteen, come of age, grown up > majority, attain, minor, age of
dependant, dependent, left behind, next of kin > survived by, widow, heirs, legal representatives, dependency
maid, servant, cook, helper, nanny, caretaker, driver, domestic help > servant, domestic, attendant, cook, care, employee
ring, necklace, bangles, diamonds, gems, silver > jewellery, ornaments, gold, stridhan
wish, wishes, wanted > desire, direct, intention

# Work
fire, fired, sack, axe, let go, boot, show the door, thrown out > dismiss, terminate, discharge, removal, retrench
quit, put in papers, walk out, leave the job, jump ship, leaves > resign, resignation, cessation, separation
job back, take back, get back in > reinstate, reinstatement, continuity
back pay, lost wages, missed salary, unpaid salary > back wages, arrears, wages
package, take home, paycheck, pay cheque, earn, make > remuneration, salary, compensation, ctc, wages, income
raise, pay rise, appraisal > increment, revision, review
perks, benefits, extras > allowance, perquisite, reimburse, benefit, entitled
severance, golden handshake, parting, exit pay > retrenchment compensation, in lieu, ex gratia, severance, gratuity
buy out notice, skip notice > in lieu
boss, manager, supervisor, senior, superior, answer to > report to, reporting, supervision, superior, officer
colleague, coworker, co worker, team, teammate, people > employee, personnel, staff, workmen
work from home, wfh, remote, remotely, hybrid > residence, home, remote, place of work
moonlight, side gig, side job, second job, freelance, side business, part time > other employment, other business, any other, whole time, exclusively, engage, occupation
another city, relocate, posted, shift, move > transfer, depute, branch, posting, location
time off, day off, holiday, sick days > leave, holiday, weekly off
pregnant, pregnancy, childbirth, baby > maternity, paternity, confinement
extra hours, late hours, night > overtime, shift, hours
for a living, job, profession, line of work, trade > worked as, employed, occupation, profession, avocation
not working, jobless, unemployed, out of work, housewife, idle > gainfully employed, unemployed, homemaker, no income, employment
qualified, educated, qualification, graduate > degree, diploma, qualification, educated
temp, casual, daily wager, contract staff, make permanent > temporary, casual, contractual, regularise, daily wage, ad hoc
internal inquiry, disciplinary, hearing > domestic enquiry, enquiry officer, charge sheet, show cause, departmental
absent, awol, bunk, not coming > unauthorised absence, abandon, absence
too harsh, harsh, excessive, over the top > disproportionate, shocking, excessive, harsh
underperform, poor work, not good enough > performance, unsatisfactory, inefficiency
training, course, coaching > train, training, bond
reference, relieving, experience letter > relieving, certificate, service certificate
uniform, dress code > uniform, attire, livery
helmet, gloves, safety gear, harness, ppe > protective, safety, equipment

# Health, accidents and insurance
ill, illness, sick, unwell, health, disease, medical condition > ailment, suffering from, treatment, hospital, surgery, diabetes, cancer, cardiac, kidney, dialysis, fever, hypertension, medical
heart, heart attack, bp, blood pressure > cardiac, hypertension, coronary, angioplasty, bypass
sugar, diabetic > diabetes
already had, old illness, existing illness, prior illness > pre existing, history, suppress
operated, operation, procedure, went under the knife > surgery, surgical, operation
botched, went wrong, blunder, goof, slip up, careless > negligence, negligent, deficiency, error, lapse, complication
hospital, hospitalised, admitted, doctor > medical, treatment, hospital, discharge summary
medicine, pills, tablets, drug > medicine, pharmaceutical, medication, prescription, dose
health insurance, health cover, medical cover, medical insurance > mediclaim, medical, health, hospitalisation
crippled, paralysed, lame, amputated, lost a leg, bedridden, disabled > disability, amputation, impairment, incapacity
broken bone, broke, hurt, injured > fracture, injury, grievous
dies, died, passed away, passes away, no more, killed > death, demise, deceased, succumb, expire, late
food poisoning, adulterated, stale, unhygienic, fell sick > contamination, contaminated, adulteration, unfit, hygiene, food safety
hit, run over, knock down, rammed, crash, smash > struck, collide, collision, accident, dash, impact
speeding, too fast, overspeeding > rash, speed, negligent
own fault, partly to blame, partly at fault, share the blame, also at fault > contributory, negligence, apportion
at fault, to blame, whose fault, guilty > negligent, negligence, liable, responsible, attribute
car, truck, bike, auto, taxi, cab, suv > vehicle, motor, registration
total loss, written off, wreck, scrap > total loss, salvage, idv, scrap
turned down, refuse to pay, deny, denied, reject > repudiate, repudiation, decline, disallow
not covered, left out > exclusion, excluded, exception
excess, our share, own share, co pay > deductible, excess, co payment
underinsured, under insured > average, underinsurance, sum insured
covered for, cover amount > sum insured, sum assured, limit
blaze, fire, flames, caught fire > fire, ignition, burn, short circuit
wiring, electrical, spark > short circuit, electrical, cable

# Public bodies
ban, banned, blacklist, kept out, shut out > debar, blacklist, disqualify, ineligible
bid, bidding, quote, quotation > tender, bid, bidder, rfp
emd, bid deposit > earnest money, bid security
cheapest, lowest > l1, lowest
permit, licence, clearance, approval, paperwork > licence, sanction, consent, certificate, registration, noc, permission
municipality, civic body, council, mcd, bmc, nagar nigam > corporation, municipal, authority, local body
quota, reserved > reservation, category
exam, marks, result, admission, seat > examination, candidate, admission, marks, merit

# Time and number
deadline, by when, cut off, last day, time frame, timeline, how soon, window > within, on or before, not later than, period, time limit
how often, frequency, regularly > every, each, monthly, weekly, quarterly, annually, once, twice
every week, weekly, once a week > every, monday, tuesday, wednesday, thursday, friday, saturday, sunday
every year, yearly, annual, year on year > anniversary, twelve months, per annum, each year
weekend > saturday, sunday
night, evening, after dark, morning > night, hours, sunset, sunrise
since when, from when, start date, kick off > since, with effect from, commence
backdated, retrospective > retrospective, from the date, with effect from
forever, for good, for ever, always > perpetual, perpetuity, permanent, irrevocable, absolutely
half, fifty fifty, evenly, down the middle > equal, equally, half, moiety
double > twice, two times
triple, treble > thrice, three times
partly, partial, some of > in part, partly, portion, extent

# Instances of a wider word
machine, machinery, equipment, kit > plant, crane, generator, boiler, excavator, compressor, pump, motor, press, engine
vehicle, transport > car, truck, lorry, bus, trailer, tanker, tractor, dumper, van
cloth, fabric > cotton, silk, wool, polyester, linen, denim
metal > steel, iron, copper, aluminium, brass
crop, produce > wheat, rice, paddy, cotton, sugarcane, mango, fruit
tax, taxes > gst, tds, goods and services tax, income tax, stamp duty, cess
tds > tax at source, deducted at source, withholding
gst > goods and services tax, input tax
utility, utilities, services > electricity, water, gas, sewerage
relative, family, family member > brother, sister, son, daughter, wife, husband, father, mother, nephew, uncle, in law
id, identity proof, kyc > aadhaar, pan, passport, voter, identity
official, officer, authorities > inspector, collector, commissioner, registrar, tehsildar, engineer
top management, seniors, bosses, heads, higher ups > managing director, chief executive, directors, senior
fruit, vegetables, perishable > perishable, produce, spoil
electronics, gadget, appliance > laptop, mobile, television, refrigerator, device
swiggy, zomato, amazon, flipkart, aggregator, marketplace > online, platform, e commerce, delivery, portal
upi, neft, rtgs, wire, bank transfer, online payment > transfer, remit, electronic, account
injury, injuries, wound > fracture, abrasion, bruise, burn, laceration, amputation
weapon > pistol, knife, revolver, stick, axe, sword

# More turns of phrase
put up prices, put up, jack up, raise > increase, revise, enhance, escalate
settle, clear, pay up, cough up, shell out, fork out > pay, payment, discharge, remit
take care, look after, see to, handle, deal with, sort > attend, maintain, responsible, carry out, manage
turn bad, go bad, go sour > non performing, default, deteriorate
flunk, not pass, not up to > fail, reject, not conform
accused of, charged with, allegation, wrongdoing > allege, allegation, offence, charge
punishment, sentence > sentenced, imprisonment, fine
wrong with, problem, issue with, trouble, complaint about > defect, fault, complaint, deficiency, damage
without asking, on our own, freely > without permission, without consent, without approval, at liberty
no strings, without conditions, blanket > unconditional, unqualified, absolute
interest on interest, compounding > compound, capitalise, rests, further interest
swear, under oath > affidavit, sworn, verify
other supplier, elsewhere, open market, outside > any other, elsewhere, third party, alternative, risk and cost, risk purchase
keep alive, keep valid, stay valid > valid, renew, alive, subsisting, in force
cash, cash in, bank > encash, present, invoke
catch up, make up, clear the backlog > arrears, clear
bring forward, move up, prepone > advance, early hearing, expedite
carry over, unused > carry forward, accumulate, lapse, encash
look into, dig into, check > inquire, investigate, verify, examine
sum up, gist, in short > conclusion, accordingly, summary
stand by, stick to, honour > abide, bound, adhere, reiterate
give in, cave, go along > consent, concede, no objection, agree
side with, favour > favour, uphold, accept
get away with, let off > exempt, waive, condone, immunity
at stake, worth > value, valuation, amount

# Hindi
kiraya, bhada > rent
kirayedar > tenant, lessee
malik, makan malik > owner, landlord, lessor
makan, ghar > house, premises, residence
dukan > shop, premises
zameen, jameen > land, plot
khali, khaali > vacate, vacant
paisa, paise, rakam, raqam > amount, sum, rs, pay
jama > deposit
wapas, vapas > refund, return
bakaya > arrears, outstanding, due
muavza, muawza, harjana > compensation, damages
nuksan, nuksaan > loss, damage
karz, karza, udhar > loan, debt
tankhwah, pagar > salary, wages
naukri > employment, service
chutti, chhutti > leave, holiday
rok > stay, restrain, injunction
shart, shartein, sharten > condition, terms
tareekh, tarikh, peshi > list, next date, hearing
gawah, gavah > witness
saboot > evidence, proof
faisla > order, judgment, decree
samjhauta, rajinama > settlement, compromise
saza, sazaa > sentence, imprisonment
talaq > divorce
shaadi, shadi > marriage
baccha, bachcha, bacche > child, minor
vasiyat, wasiyat > testament, bequeath
hissa > share
batwara > partition
gaadi, gadi > vehicle, car
maal > goods
deri > delay
tod, todna > demolish, break
videsh > abroad, country, passport
`;
