import { MATTER_NAMING } from "../../access/naming.ts";
import { LAWYER } from "../../access/tables.ts";
import { type Declaration, type Field, linkTo } from "../../schema/declaration.ts";
import { clients } from "../clients/record.ts";
import { CASE_NUMBER, MATTER_NUMBER, MATTER_TITLE, STAGE } from "../files/headings.ts";
import { roleOf } from "../role.ts";

const status: Field = {
  type: "option",
  label: "Status",
  headings: "case status, matter status, current status, present status",
  default: "open",
  words: "status, current status, legal matter, proceeding, present status, latest status",
  options: {
    open: {
      label: "open",
      words:
        "open, active, live, pending, ongoing, on going, going on, running, in progress, still open, still going, current, alive",
    },
    on_hold: {
      label: "on hold",
      words: "on hold, onhold, hold, put on hold, kept on hold, paused, in abeyance, kept in abeyance, parked",
    },
    closed: {
      label: "closed",
      words:
        "closed, disposed, dispose hue, disposed of, disposed off, concluded, finished, ended, wrapped up, completed, wound up",
    },
  },
};

export const judge: Field = {
  type: "category",
  label: "Judge",
  headings: "judge name, name of judge, judge bench, bench, coram, presiding officer",
  reads: "before",
  words: "judge, bench, coram",
};

const its = (records: string): string =>
  `from ${records} its where its.firm_id = matters.firm_id and its.matter_id = matters.id`;

/** Today's hearing is over once it has an outcome. */
const TO_COME = "its.date >= {today} and (its.date > {today} or its.outcome is null)";

const QUIET_DAYS = 90;
const WORK = { hearings: "date", notes: "written_on", time_entries: "date", tasks: "done_on" };
const eachWork = (sqlFor: (records: string, day: string) => string, joint: string): string =>
  Object.entries(WORK)
    .map(([records, day]) => sqlFor(its(records), `its.${day}`))
    .join(joint);
const NONE_LATELY = eachWork(
  (from, day) => `not exists (select ${from} and ${day} >= {today} - ${QUIET_DAYS})`,
  " and ",
);
const LAST_WORK = `greatest({opened_on}, ${eachWork((from, day) => `(select max(${day}) ${from})`, ", ")})`;

export const FILING_SIDES = "plaintiff|petitioner|appellant|complainant|applicant|claimant";
export const ANSWERING_SIDES = "defendant|respondent|accused|opposite part|non.?applicant|debtor";

export const matters: Declaration = {
  name: "matters",
  singular: "matter",
  plural: "matters",
  parent: clients.name,
  permission: "matters:read",
  taught: true,
  words: "matter, case, file, brief, engagement, mandate, work, case load, caseload",
  entity: "matter",
  takesOwnTypes: true,
  naming: MATTER_NAMING,
  sheets: "case, file, my case",
  key: ["number", "title"],
  fields: {
    matter_id: { type: "ref", entity: "matter", label: "Matter", reads: "in", sql: "matters.id" },
    number: {
      type: "text",
      label: "Number",
      headings: `${MATTER_NUMBER}, custom no, display no, ref no, reference`,
      index: { tag: "f", as: "words" },
      required: true,
      words:
        "matter number, matter no, file number, file no, reference, reference number, ref no, matter ref, file reference",
    },
    title: {
      type: "text",
      label: "Title",
      headings: `${MATTER_TITLE}, description, matter description, subject, particulars`,
      required: true,
      reads: "titled",
      index: { tag: "t", as: "words" },
      words: "title, cause title, case title, matter name, case name, parties",
    },
    about: {
      type: "text",
      label: "Title, parties or number",
      reads: "matching",
      filterOnly: true,
      index: { tag: "w", as: "name" },
      names: ["matter"],
    },
    ...linkTo(clients),
    status,
    practice_area: {
      type: "category",
      label: "Practice area",
      headings: "area of law, practice, area, matter type, category, nature of case, nature",
      reads: "in",
      words:
        "practice area, area, type, practice, area of law, area of practice, type of matter, type of case, kind of matter, matter type, case type, category, practice group, department, field of law, branch of law, line of work, vertical, nature of matter, nature of case, subject area, subject",
    },
    court: {
      type: "category",
      label: "Court",
      headings: "court name, name of court, forum, court forum, court tribunal, establishment name",
      reads: "in",
      words: "court, forum, tribunal",
    },
    case_number: {
      type: "text",
      label: "Case number",
      headings: CASE_NUMBER,
      index: { tag: "s", as: "words" },
      words: "case number, case no, court case number, court number, suit number, suit no, case num",
    },
    opposing_party: {
      type: "text",
      label: "Opposing party",
      headings: "opposite party, opponent, other side, other party, opp party, versus, vs",
      reads: "against",
      index: { tag: "p", as: "name" },
      names: ["party"],
      words:
        "opposing party, opposite party, other side, opposite side, opposing side, other party, opponent, adversary, counterparty, opp party, opp side, adverse party",
      verbs: "against, up against, opposing, opposed to, v",
    },
    responsible_role: roleOf("responsible_id", "led by"),
    responsible_id: {
      type: "ref",
      entity: "user",
      label: "Responsible lawyer",
      headings: `responsible lawyer, responsible attorney, responsible advocate, lead lawyer, lead attorney, handled by, advocate in charge, lawyer in charge, in charge, assigned to, handling advocate, ${LAWYER}, partner, partner in charge`,
      reads: "led by",
      starts: "me",
      saysWhose: true,
      words:
        "responsible lawyer, lawyer responsible, responsible person, person responsible, responsible partner, partner responsible, responsible advocate, lead lawyer, lead counsel, lawyer in charge, partner in charge, owner",
      verbs:
        "responsible, lead, leading, led, in charge, incharge, heading, headed, heads, responsibility, has charge of, charge of, has the conduct of, conduct of, runs, owns, spearheading, supervising, supervises, accountable, answerable, on point",
    },
    lawyer_id: {
      type: "ref",
      entity: "user",
      label: "Responsible or on the team",
      reads: "with",
      readsAfter: "on the matter",
      filterOnly: true,
      matches:
        "{responsible_id} = any({values}) or matters.id in (select matter_id from matter_team where user_id = any({values}))",
      verbs:
        "handle, handling, handled, working, works, work on, working on, involved, staffed, looking after, looks after, dealing, part of, assigned, allotted, carrying, look after",
    },
    team: {
      type: "text",
      label: "Team",
      words: "team, team member",
      sql: `select string_agg(u.name, ', ' order by u.name)
        from matter_team t join users u on u.firm_id = t.firm_id and u.id = t.user_id
        where t.firm_id = matters.firm_id and t.matter_id = matters.id`,
    },
    opened_on: {
      type: "date",
      label: "Opened",
      headings:
        "open date, opened, date opened, opening date, filing date, date of filing, filed on, start date, date filed",
      reads: "opened",
      starts: "today",
      words: "opening date, date of opening, open date, start date, date opened",
      verbs:
        "opened, open, opened up, new, fresh, started, start, taken on, took on, take on, taken up, take up, took up, came in, come in, added, created, onboarded, intake, date from, dating from, dates from, date back to, dating back to, going back to, accepted, instructed, begun, began, commenced",
    },
    closed_on: {
      type: "date",
      label: "Closed",
      headings:
        "close date, closed date, date closed, closing date, disposal date, date of disposal, disposed on, date of decision, decision date",
      reads: "closed",
      words:
        "closing date, date of closing, date of closure, closure date, disposal date, date of disposal, close date",
      verbs:
        "closed, close, disposed, disposed of, disposed off, dispose, dispose of, concluded, closure, disposal, wrapped up, wrap up",
    },
    next_hearing: {
      type: "date",
      label: "Next hearing",
      reads: "next heard",
      sql: `select min(its.date) ${its("hearings")} and ${TO_COME}`,
    },
    last_hearing: {
      type: "date",
      label: "Last hearing",
      reads: "last heard",
      sql: `select max(its.date) ${its("hearings")} and not (${TO_COME})`,
    },
    restricted: {
      type: "flag",
      label: "restricted",
      headings: "is restricted, restricted matter, confidential, is confidential, private",
      words: "restricted",
      default: "false",
      fixed: true,
    },
    cnr: {
      type: "text",
      label: "CNR",
      headings: "cnr no, cino",
      reads: "with CNR",
      index: { tag: "r", as: "words" },
      words: "cnr, cnr number, cnr no",
    },
    judge,
    stage: {
      type: "category",
      label: "Stage",
      headings: `${STAGE}, current stage, present stage`,
      reads: "at the stage of",
      words: "stage, case stage, stage of case",
    },
    side: {
      type: "category",
      label: "Our side",
      headings: "appearing for, we appear for, appear for, client side",
      reads: "where we are for the",
      words: "our side",
    },
    opposing_counsel: {
      type: "category",
      label: "Opposing counsel",
      headings: "opposite counsel, opp counsel, opposing advocate, opposite advocate, opp advocate, opposing lawyer",
      words: "opposing counsel, opp counsel, opposite counsel, opposing advocate, opposing lawyer",
    },
    result: {
      type: "category",
      label: "Result",
      headings: "case result, nature of disposal, disp name",
      reads: "with the result",
      words: "result",
    },
    age_days: {
      type: "number",
      unit: "days",
      label: "Age in days",
      reads: "aged",
      saysWhose: true,
      sql: "(case {status} when 'closed' then {closed_on} else {today} end - {opened_on})::numeric",
      restsOn: ["opened_on"],
    },
    quiet: {
      type: "flag",
      label: "quiet",
      sql: `{status} = 'open' and ${NONE_LATELY}`,
      restsOn: [Object.keys(WORK)],
    },
    days_quiet: {
      type: "number",
      unit: "days",
      label: "Days quiet",
      reads: "open and quiet for",
      // A task with no matter has no status here, and so no figure.
      sql: `(case {status} = 'open' when true then greatest({today} - ${LAST_WORK}, 0) when false then 0 end)::numeric`,
      restsOn: [Object.keys(WORK)],
    },
    no_next_date: {
      type: "flag",
      label: "open in a court with no next date",
      follows: true,
      opposite: { label: "not waiting for a next date", words: "" },
      sql: `{status} = 'open' and {court} is not null and not exists (select ${its("hearings")} and ${TO_COME})`,
      restsOn: ["court", "hearings"],
      awaits: { record: "hearings", within: "open" },
    },
    filed_by_client: {
      type: "flag",
      label: "filed by our client",
      follows: true,
      opposite: { label: "filed against our client", words: "" },
      mayBeUnknown: true,
      sql: `case when {side} ~* '${ANSWERING_SIDES}' then false when {side} ~* '${FILING_SIDES}' then true end`,
      restsOn: ["side"],
    },
  },
  keeps: { number: true, title: true, restricted: true, status: "Matter's status" },
  columns: ["number", "title", "status", "court", "responsible_id"],
  sort: { field: "number", direction: "asc" },
  dateField: "opened_on",
  personField: "lawyer_id",
  searchField: "about",
  foundBy: ["case_number", "cnr"],
  alsoCounts: { field: "status", value: "open", other: "on_hold" },
};
