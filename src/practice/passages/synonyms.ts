/**
 * Words and phrases that people use for one another, a group to a line. A word may be in several. Endings and irregular forms
 * need not be listed. Atlas counts a synonym for less than the word that was typed.
 */
export const SYNONYMS = `
# Papers
agreement, contract, deed, mou, terms, covenant
order, judgment, decree, ruling, verdict, decision, direction, proceedings
lease, tenancy, rent agreement, leave and licence, demise, kirayanama
letter, email, mail, correspondence, communication
notice, intimation, notify, inform, intimate, warn, warning, heads up, advise
plaint, suit, petition, complaint, claim, application
reply, response, written statement, counter affidavit, defence, answer, objections, respond, jawab, ws
rejoinder, replication, rebuttal
affidavit, sworn, oath, deposition, declaration
written submissions, synopsis, written arguments, brief, arguments, submissions
will, testament, bequest, bequeath, legacy, devise, inherit, heir, succession
power of attorney, poa, gpa, authority letter, attorney, authorise
fir, first information report, police complaint
chargesheet, charge sheet, final report, challan
invoice, bill
records, books, ledger, accounts, register, documents, papers
copy, duplicate, reproduce, reproduction, photocopy, replicate

# People
landlord, landlady, lessor, owner, licensor
tenant, lessee, occupant, licensee, renter
buyer, purchaser, vendee, customer, allottee, homebuyer
seller, vendor, supplier
builder, developer, promoter, contractor
lender, bank, creditor, financier, mortgagee
borrower, debtor, mortgagor
guarantor, surety, guarantee, stand surety, stood surety
employer, company, management, establishment
employee, worker, workman, workmen, staff, personnel, labour, manpower
plaintiff, petitioner, applicant, appellant, claimant, complainant
defendant, respondent, opposite party, other side, opponent
accused, applicant, offender, suspect
lawyer, advocate, counsel, attorney, solicitor, pleader, vakil
judge, court, bench, tribunal, magistrate, commission
arbitrator, arbitral tribunal, umpire
witness, deponent, pw, dw, eyewitness, attest
police, investigating officer, io, sho, cops, thana, police station, constable
expert, specialist, surveyor, valuer, assessor, engineer, consultant
commissioner, local commissioner, court commissioner, advocate commissioner
doctor, physician, surgeon, dr, medical officer
accountant, auditor, ca, chartered accountant
director, board, officer, managing director
partner, associate, affiliate, subsidiary, group company, sister concern
agent, representative, broker, adviser, advisor, nominee
third party, outsider, stranger, anyone else, someone else, other person
wife, spouse, husband, widow
child, children, minor, son, daughter, kid, boy, girl, ward
parent, father, mother
relative, family, kin, in laws, relation
legal heirs, legal representatives, lrs, heirs, successors, dependants
guard, watchman, chowkidar, security
government, state, authority, department, govt
insurer, insurance company, underwriter
shareholder, member, investor
competitor, rival, compete, competing
liquidator, resolution professional, irp, rp, administrator, receiver

# Money
pay, paid, payment, payable, remit, disburse, tender, defray, bear, borne, foot, clear
money, amount, sum, funds, cash, rs, rupees
price, rate, consideration, cost, value, charge, fee, tariff
costs, expenses, expenditure, outlay, charges, spend, spent, litigation expenses
fee, remuneration, honorarium, charges, commission
salary, wages, pay, remuneration, emoluments, ctc, income, earn, earnings, stipend
rent, rental, licence fee, occupation charges, hire, kiraya
arrears, dues, outstanding, unpaid, overdue, owe, owing, balance, backlog, due
deposit, security, caution money, earnest money, advance
advance, upfront, down payment, token, earnest, booking amount, prepaid, on signing
refund, repay, repaid, return, reimburse, money back, give back, pay back, get back, restitution
instalment, installment, emi, tranche, part payment, stages, milestone
interest, byaaj, per annum
penalty, fine, liquidated damages, penal, late fee, costs, surcharge, jurmana
damages, compensation, compensate, loss, indemnity, make good, recompense, payout
indemnify, indemnity, hold harmless, reimburse, make good, cover
loan, credit, facility, debt, borrow, lend, lent, finance, advance, overdraft
prepay, prepayment, foreclose, foreclosure, early repayment, pay off
mortgage, charge, encumber, encumbrance, lien, pledge, hypothecate, collateral, security, secured
bank guarantee, performance guarantee, bg, bond, performance security
invoke, encash, call on, cash
cheque, check, instrument
dishonour, bounce, returned unpaid, unpaid, returned
insufficient, short, shortfall, shortage, inadequate, deficit, deficiency, lack, not enough
increase, enhance, escalate, escalation, raise, hike, rise, go up, revise, revision, increment
reduce, decrease, lower, cut, abate, rebate, discount, concession, scale down, deduct
deduct, withhold, withheld, retain, retention, hold back, held back, set off, adjust, dock, keep back
forfeit, confiscate, lose, retain, keep, appropriate
waive, waiver, forgo, give up, relinquish, excuse, write off, let off, exempt, dispense, release
cap, ceiling, limit, ltd, maximum, exceed, at most, upper limit, aggregate
minimum, at least, floor, less than, lowest
total, aggregate, overall, altogether, in all
tax, gst, vat, duty, levy, cess, tds, impost
property tax, house tax, municipal tax, outgoings, rates
stamp duty, registration charges, stamp
profit, gain, margin, revenue, turnover, sales, earnings
royalty, licence fee
bonus, incentive, ex gratia, reward
gratuity, pension, provident fund, pf, retiral, terminal benefits, retirement benefits
maintenance, alimony, support, allowance, upkeep
share, portion, stake, holding, equity, percentage, entitlement
insolvency, insolvent, bankrupt, bankruptcy, liquidation, winding up, wound up, cirp, bust
insure, insurance, policy, cover, coverage, premium
valuation, appraisal, worth, value, assess, estimate
free, without charge, no cost, gratis, complimentary
auction, sale, bid, tender
recover, collect, realise, get back, claw back
claim, demand, seek, sought, ask, pray, prayer, request, relief, want
counterclaim, counter claim, cross claim, set off
frozen, freeze, attach, attachment, block, garnish, debit freeze, lien
withdraw, withdrawal, withdrew, take out, draw, release, take back, pull out

# Contracts
terminate, end, cancel, rescind, determine, exit, quit, walk away, walk out, get out, back out, call off, revoke, scrap, break
breach, default, violate, contravene, fail, failure, non compliance, break, broke, miss, disobey, flout, infringe
cure, remedy, rectify, correct, fix, put right, set right, make good
renew, extend, extension, prolong, roll over, continue, further term
term, duration, period, tenure, validity, valid, in force
expire, expiry, lapse, end, run out, cease
survive, survival, continue, outlast, remain in force, remain in effect
start, begin, began, commence, effective, come into force, kick in, with effect from
lock in, minimum term, minimum period, tied in, committed period
assign, transfer, novate, make over, hand over, pass on, convey, sell, sold
sell, sold, sale, alienate, dispose, transfer, part with, third party rights, third party interest
buy, bought, purchase, acquire, procure
sublet, sublease, underlet, rent out, let out, part with possession
subcontract, outsource, delegate, farm out
consent, permission, approval, approve, leave, sanction, authorise, noc, no objection, go ahead, sign off, clearance
allow, permit, entitle, liberty, free to, let, grant, right to
prohibit, forbid, bar, ban, restrain, restrict, prevent, stop, injunct, refrain, preclude, shall not, not to
oblige, obligation, duty, responsible, responsibility, liable, liability, bound, answerable, accountable
warranty, warrant, guarantee, assurance, represent, promise, defects liability
promise, undertake, undertaking, assure, commit, agree, covenant
defect, fault, faulty, flaw, substandard, poor quality, deficiency, non conforming, bad, snag
quality, standard, specification, grade, conform
force majeure, act of god, beyond control, calamity, disaster, natural disaster
pandemic, epidemic, covid, lockdown
strike, lockout, industrial action, labour unrest, stoppage, agitation
flood, inundation, waterlogging, rain, monsoon, storm, cyclone
fire, blaze, burn, burnt, gutted
confidential, confidentiality, secret, secrecy, proprietary, non disclosure, nda, private, pvt
disclose, reveal, divulge, share, leak, publish, make public, communicate
conceal, suppress, hide, hid, hidden, non disclosure, withhold
destroy, delete, erase, shred, wipe, dispose, purge
return, give back, hand back, surrender, restore, deliver up, send back
retain, keep, kept, preserve, store, hold, maintain
solicit, poach, entice, lure, induce, hire, recruit, employ
non compete, compete, competing, restraint of trade, rival
exclusive, sole, exclusivity, only
licence, license, right to use, permit
intellectual property, ip, ipr, copyright, patent, invention, know how, work product
trademark, trade mark, brand, logo, mark, trade name, label
infringe, copy, imitate, pass off, counterfeit, pirate, deceptively similar, fake, lookalike
reverse engineer, decompile, disassemble
own, ownership, title, belong, vest, property in, proprietor
deliver, supply, dispatch, despatch, ship, consignment, shipment, send, sent
goods, products, material, stock, inventory, merchandise, cargo, wares
machine, machinery, equipment, plant, apparatus, device, tools
transport, freight, carriage, transit, shipping, carrier, haulage
inspect, examine, check, audit, survey, visit, verify, test, look at, scrutinise
accept, acceptance, approve, take delivery
reject, refuse, decline, deny, turn down, dismiss, disallow, repudiate, throw out, thrown out
amend, modify, change, vary, variation, alter, revise
governing law, applicable law, governed by, laws of
jurisdiction, forum, venue, seat, courts at, sue
dispute, difference, disagreement, quarrel, controversy, fight, conflict
arbitration, arbitrate, arbitral, arbitrator
mediation, mediate, conciliation, lok adalat, negotiate, talks, amicable
settle, settlement, compromise, consent terms, resolve, deal, patch up, compound
sign, signature, execute, signatory, thumb impression
oral, verbal, spoken, orally, word of mouth
written, in writing, wrote
condition, term, stipulation, proviso, subject to, provided, requirement, precondition
exception, exclusion, exclude, carve out, except, exempt
purpose, use, usage, object
complete, completion, finish, conclude, ready, handover
suspend, pause, halt, stop, discontinue, stoppage
downtime, outage, uptime, availability, service level, sla
target, quota, minimum purchase, commitment
territory, region, area, zone
advertise, publicity, marketing, promote, signage, hoarding, signboard

# Property
property, premises, land, plot, site, estate, immovable
house, home, flat, apartment, residence, dwelling, bungalow, unit, accommodation
shop, showroom, outlet, store
warehouse, godown, storage, shed, depot
factory, plant, mill, works, unit
farm, agricultural, field, orchard, crop, cultivate
area, size, extent, measure, admeasure, square feet, sq ft, square metres, acre, carpet
possession, occupy, occupation, hand over, keys, custody, move in, kabza
vacate, leave, move out, quit, surrender, vacant possession, hand back
evict, eviction, eject, dispossess, oust, throw out, thrown out, remove
overstay, hold over, holding over, stay on, mesne profits, unauthorised occupation
repair, maintain, maintenance, upkeep, fix, mend, restore, marammat
leak, leakage, seepage, damp, water ingress, drip
alter, alteration, renovate, modification, addition, fit out, structural change, remodel
build, built, construct, construction, erect, structure, development
demolish, demolition, raze, pull down, knock down, tear down, bulldoze, dismantle
encroach, trespass, intrude, unauthorised, grab
boundary, wall, fence, border, demarcate
right of way, easement, access, passage, pathway, approach road
partition, divide, division, split, apportion, metes and bounds, separate
gift, donate, give away, settle
parking, garage, car park
electricity, power, utility, energy, meter, current
water, plumbing, drainage, sewage, borewell
lift, elevator
roof, terrace, ceiling
damage, harm, spoil, ruin, destroy, wear and tear, deteriorate
occupancy certificate, completion certificate, oc, occupation certificate
plan, map, drawing, layout, blueprint
seal, lock, shut, close, closure
vehicle, car, truck, lorry, bus, motorcycle, bike, scooter, two wheeler, tempo, van
jewellery, ornaments, gold, stridhan, valuables, jewels
animal, pet, dog, cattle

# In court
stay, suspend, abeyance, on hold, freeze, halt, stop, injunction, restrain, status quo
interim, temporary, ad interim, interlocutory, meanwhile, for now, provisional, pending, till the next date, pendente lite
protect, protection, coercive, shield, safeguard, relief
vacate, lift, recall, discharge, dissolve, set aside, cancel
set aside, quash, strike down, struck down, annul, overturn, reverse, invalidate, void
uphold, upheld, affirm, confirm, sustain
allow, grant, succeed, win, won, decree
adjourn, adjournment, postpone, defer, put off, pass over, renotify, more time, stand over
next date, list, renotify, put up, come up, posted, adjourned to, next hearing
file, submit, lodge, place on record, furnish, produce, put in, tender, present
serve, service, deliver, summons, dasti, process
publication, newspaper, substituted service, advertisement
appear, appearance, attend, present, turn up, show up, come, in person
absent, absence, non appearance, none, ex parte, no show, nobody
last opportunity, final opportunity, last chance, final chance, peremptory
opportunity, chance, hearing
close, forfeit, strike off, struck off, shut out, foreclose
delay, late, belated, overdue, behind schedule, laches, overrun, slow
limitation, time barred, barred, out of time, stale
condone, excuse, forgive, overlook, pardon
appeal, challenge, impugn, assail, revision, review, contest
remand, send back, sent back, remit, afresh, reconsider
implead, add, join, necessary party, array
evidence, proof, prove, exhibit, testimony, establish, substantiate
testify, depose, statement, testimony, state, examination in chief
cross examine, cross examination, cross, question
admit, admission, concede, acknowledge, accept, confess, own up
deny, dispute, contest, refute, object, oppose, controvert, resist
allege, allegation, accuse, contend, plead, argue, submit, aver, assert, blame, complain
find, found, finding, hold, held, conclude, observe, decide
direct, order, instruct, require, command, mandate
reason, ground, cause, basis, because, justification, excuse, explanation, account of
issue, point, question
comply, compliance, obey, abide, adhere, follow, honour, fulfil, perform
contempt, disobedience, wilful
execute, execution, enforce, enforcement, implement
appoint, nominate, name, designate, choose, chose, select, pick, engage
propose, suggest, offer, recommend, put forward, nominate
bias, partial, impartial, independent, conflict of interest, neutral
expedite, fast track, urgent, speedy, early, quick, summary
sealed cover, confidential, in camera
video conference, video conferencing, vc, virtual, online, remote, video call
restore, restoration, revive, reinstate, reopen
maintainable, maintainability, locus, standing, competent
unprepared, not ready, ready, prepared

# Crime
arrest, custody, detain, detention, apprehend, nab, pick up, giraftari
jail, prison, imprisonment, custody, incarceration, behind bars, sentence, lock up
bail, release, enlarge, bond, zamanat
convict, guilty, conviction
acquit, discharge, exonerate, clear, innocent
punish, punishment, sentence, penalty
investigate, investigation, inquiry, enquiry, probe, interrogate, questioning
report, mark attendance, mark presence, attend, join
abroad, overseas, foreign, leave the country, leave india, travel, passport
abscond, flee, fled, run away, evade, flight risk, escape
tamper, influence, intimidate, threaten, threat, contact, pressure, coerce, induce
fraud, cheat, deceive, dupe, swindle, scam, misrepresent, dishonest
forge, forgery, fabricate, fake, false, bogus, sham, counterfeit, falsify, doctored
steal, stole, stolen, theft, burglary, rob, pilfer, loot
misappropriate, embezzle, siphon, divert, breach of trust
bribe, gratification, kickback, corruption
assault, beat, attack, hit, violence, hurt, slap, abuse
cruelty, harass, harassment, torture, ill treat, mistreat, abuse
seize, seizure, confiscate, recover, impound, take away, raid, search
weapon, knife, gun, pistol, firearm, rod, lathi
antecedents, criminal record, previous cases, prior, history
cctv, camera, footage, video, recording
phone, mobile, telephone, cell, handset, call, whatsapp
computer, laptop, server, device, hard disk, system
drunk, alcohol, liquor, intoxicated, drink

# Family, work and health
marry, marriage, wedding, matrimonial, solemnise
divorce, dissolution, dissolve, separation, separate, split up
custody, guardianship, guardian, care
visitation, access, meet, visit, contact, see
school, education, tuition, studies, college
dowry, gifts, stridhan
live, reside, residence, stay, address, dwell
desert, abandon, leave, left, walk out
dismiss, terminate, sack, fire, remove, discharge, retrench, lay off, laid off, let go
resign, resignation, quit, step down, leave
reinstate, take back, taken back, rehire, restore
job, employment, post, position, designation, role, service, work
hire, appoint, employ, recruit, engage, join
probation, trial period, confirmation
leave, holiday, vacation, time off, days off, absence
hours, timing, shift, overtime
transfer, posting, relocate, move, shift
promote, promotion, elevate, seniority
retire, retirement, superannuation
misconduct, wrongdoing, indiscipline, misbehaviour, charge
blacklist, debar, ban, disqualify, bar
die, died, death, dead, deceased, demise, fatal, expire, pass away, kill
injury, injure, hurt, wound, fracture, harm
disability, disabled, handicap, impairment
ill, illness, sick, unwell, disease, ailment, health, medical, indisposed
hospital, clinic, treatment, surgery, operation, medical, nursing home
accident, collision, collide, crash, mishap, incident, occurrence
negligent, negligence, careless, rash, reckless, fault, blame
age, old, aged, born, birth

# Time and measure
yearly, annual, annually, per annum, every year, each year, a year, twelve months
monthly, per month, every month, each month, a month, per mensem
weekly, per week, every week, each week, a week
daily, per day, every day, each day, a day
quarterly, every quarter, three months
fortnight, two weeks, fourteen days, fifteen days
deadline, time limit, within, due date, last date, on or before, cut off
immediately, forthwith, at once, promptly, straight away, without delay
before, prior, earlier, in advance, previous, beforehand
early, premature, ahead of time
permanent, perpetual, forever, indefinite, for life, lifetime
per cent, percent, percentage
twice, double, two times
half, fifty per cent, equally
quantity, volume, weight, tonne, ton, mt

# Everyday verbs
give, gave, given, provide, furnish, supply, hand over
get, receive, obtain, receipt, collect
take, took, taken
tell, told, inform, notify, communicate
send, sent, dispatch, post, courier, forward, transmit
meet, met, meeting, conference
lose, lost, loss, missing, misplace
choose, option, elect, discretion, choice
help, assist, cooperate, support, aid
use, utilise, employ, exploit
install, fit, put up, set up, mount, affix
remove, take off, take down, strike off, delete
mistake, error, wrong, incorrect, discrepancy, inadvertent, typo
risk, danger, hazard, unsafe, safety
business, trade, commercial, operations
personal, personally, in person, individual, own

# Goods and trades
cloth, fabric, textile, garment, apparel, clothing, clothes, yarn
fuel, diesel, petrol, gas, oil, coal, lpg
rust, corrosion, corrode, oxidise
dye, colour, color, bleach, tint
wood, timber, lumber, plywood
cement, concrete, mortar
food, meal, catering, canteen, eatable, foodstuff, refreshment
crop, harvest, produce, grain, yield
shelf, shelves, rack, cupboard, almirah, cabinet
pipe, pipeline, tap, drain, duct
cable, wire, wiring, line
container, drum, barrel, tank, cylinder, bag, sack
vessel, ship, boat, barge
aircraft, aeroplane, plane, flight, airline
train, railway, rail, wagon
port, dock, harbour, terminal, wharf
road, highway, street, lane, carriageway
bridge, flyover, culvert
mine, mining, quarry, excavate, dig, drill, bore
tower, mast, antenna
hotel, lodging, accommodation, guest house, resort
hall, venue, auditorium, banquet
storey, floor, level, upstairs, upper floor, first floor
basement, cellar, underground
door, gate, shutter, entrance
toilet, washroom, bathroom, lavatory, restroom
cold storage, refrigerate, chill, freezer, temperature, cold chain
batch, lot, consignment, load, shipment
sample, specimen, prototype, model
manufacture, produce, fabricate, assemble, production
import, customs, bill of entry, clearance
export, overseas sale, shipping bill
dealer, distributor, stockist, reseller, franchisee, retailer
project, works, job, assignment, scheme
demurrage, detention, ground rent, storage charges, wharfage
promissory note, pronote, iou, hundi
letter of credit, lc
demand draft, dd, pay order
post dated, pdc, security cheque, blank cheque
receipt, voucher, acknowledgment, slip, challan
purchase order, po, work order, indent, call off
minutes, resolution, meeting record
agm, annual general meeting, egm, general meeting
quorum, minimum attendance
vote, ballot, poll, majority
capital, investment, contribution, equity
nclt, insolvency, ibc, adjudicating authority
subsidy, grant, incentive, aid

# Other general words
compulsory, mandatory, obligatory, required, essential
optional, voluntary, discretionary
deem, treat, regard, consider, presume, count as
countermand, stop payment, payment stopped, revoke
halt, standstill, stall, stop, stuck, idle, suspend
resume, restart, recommence, reopen
repeat, repeated, recurring, regular, habitual, frequent, successive, consecutive, in a row
link, tie, peg, index, in step with, by reference to
firm, fixed, unchanged, constant, frozen
calculate, compute, reckon, work out, determine, formula, quantify
estimate, approximate, projected, expected, forecast, planned
explain, clarify, account for, justify
describe, specify, set out, list, particulars
reveal, show, indicate, disclose, demonstrate
rely, depend, base, rest on
ignore, disregard, overlook, leave out, omit
oversee, supervise, monitor, manage, control, in charge, run
train, instruct, teach, coach
clean, cleaning, housekeeping, sanitation, hygiene, wash
sleep, overnight, stay the night, lodge
guest, visitor, invitee, outsider
grievance, complaint, protest, objection, demur
couple, spouses, husband and wife, parties to the marriage
fight, quarrel, strife, discord, altercation, row
suspect, suspicion, doubt, mistrust
know, knowledge, aware, learn, learnt, discover, find out, come to know
intend, intention, deliberate, wilful, on purpose, knowingly
accidental, inadvertent, oversight, unintentional, by mistake
honest, bona fide, good faith, genuine
urgent, emergency, imminent, pressing
serious, grave, material, major, substantial, severe
minor, petty, trivial, small, routine, day to day
extra, additional, further, surplus, excess, supplementary
remaining, balance, rest, residual, unexpired, left over
each, every, per, apiece
same, identical, similar, like, equivalent
separate, distinct, independent, apart
joint, together, common, shared, mutual, collective
local, nearby, resident, domestic
visible, apparent, patent, obvious
hidden, latent, concealed, undisclosed
original, initial, first
final, conclusive, binding, last word
valid, effective, enforceable, lawful, legal
invalid, void, unenforceable, unlawful, illegal, null
distance, radius, kilometre, km, metre, far
height, high, tall
capacity, load, limit, bear
speed, pace, fast

# Numbers
1, one
2, two
3, three
4, four
5, five
6, six
7, seven
8, eight
9, nine
10, ten
11, eleven
12, twelve
14, fourteen
15, fifteen
18, eighteen
20, twenty
21, twenty one
24, twenty four
25, twenty five
30, thirty
36, thirty six
45, forty five
50, fifty
60, sixty
90, ninety
`;
