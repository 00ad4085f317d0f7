import type { TableName } from "../../../contracts/firm-records.ts";
import { date, dateAndTime, nextDate, time } from "../values/dates.ts";
import * as keyword from "../values/keywords.ts";
import { money } from "../values/money.ts";
import { orNothing, type Reader } from "../values/reader.ts";
import { email, identifier, label, line, optionalLabel, paragraphs } from "../values/text.ts";

/** How a field is read, and its usual headings, the surest first. Its own name always matches. */
type Field = [read: Reader, headings?: string];

export interface Vocabulary {
  /** What a file or a sheet of this table is called. */
  names: string;
  /** The table's columns, and other fields from which those are worked out. */
  fields: Record<string, Field>;
  /** A sheet without ids needs one field of each group. */
  needs: string[][];
  /** What is taken for granted where a sheet has none of these fields. */
  assumes?: [fields: string[], assumption: string];
}

const reference = orNothing(identifier);

const LAWYER = "lawyer, advocate, attorney, counsel, lawyer name, advocate name, counsel name, name of advocate";
const CLIENT = `client name, name of client, name of the client, customer name, customer, party name, name of party,
  our client, party`;
const MATTER_NUMBER = "matter no, file no, our ref, our reference, matter ref, file ref, matter code";
const CASE_NUMBER = "case no, court case no, suit no, case no and year, case no year, case type and no";
const MATTER_TITLE = `matter title, case title, matter name, case name, case matter name, cause title, title of case,
  name of case, parties, name of parties, matter, case`;
const NEXT_DATE = `ndoh, ndh, next date of hearing, next hearing date, next hearing, next doh, date of next hearing,
  next listing date, date next list, hearing date, date of hearing, adjourned to`;
const PURPOSE = "purpose, purpose of hearing, listed for, fixed for, stage, case stage, stage of case, purpose name";

const OF_CLIENT: Record<string, Field> = {
  client_id: [reference, "client code, client no, customer id"],
  client: [optionalLabel, CLIENT],
};
const OF_MATTER: Record<string, Field> = {
  matter_id: [reference, "case id, file id"],
  matter_number: [optionalLabel, `${MATTER_NUMBER}, ${CASE_NUMBER}`],
  matter: [orNothing(line), `${MATTER_TITLE}, project name`],
};
const OF_USER: Record<string, Field> = {
  user_id: [reference, "lawyer id, staff id, employee id, member id"],
  user: [optionalLabel, `user email, email, user name, team member, member, person, staff, ${LAWYER}, name`],
};
const MATTER = Object.keys(OF_MATTER);
const USER = Object.keys(OF_USER);
const PERSON: Record<string, Field> = {
  first_name: [optionalLabel, "given name"],
  last_name: [optionalLabel, "surname, family name"],
};

export const VOCABULARY: Record<TableName, Vocabulary> = {
  users: {
    names: "user, staff, lawyer, advocate, people, employee, fee earner",
    assumes: [["role"], "a new user is a viewer"],
    needs: [["name", "first_name"]],
    fields: {
      id: [identifier, "user id, staff id, employee id, employee code, lawyer id"],
      name: [label, `full name, user name, staff name, employee name, ${LAWYER}`],
      ...PERSON,
      email: [email, "email address, email id, work email"],
      role: [keyword.role, "user role, access level, designation, position"],
      active: [keyword.active, "is active, enabled, status"],
    },
  },
  clients: {
    names: "client, contact, customer",
    needs: [["name", "first_name", "company"]],
    fields: {
      id: [identifier, "client id, client code, client no, customer id, contact id"],
      name: [label, `${CLIENT}, client, display name, full name, contact name`],
      ...PERSON,
      company: [optionalLabel, "company name, organisation, organization"],
      kind: [orNothing(keyword.clientKind), "client type, client kind, type, contact type, entity type"],
      city: [optionalLabel, "client city, business city, billing city, town, location, place"],
      email: [optionalLabel, "email address, email id, client email"],
      phone: [optionalLabel, "phone no, primary phone, mobile, mobile no, contact no, telephone, tel, client phone"],
    },
  },
  matters: {
    names: "matter, case, file, my case",
    assumes: [["status", "is_closed", "closed_on"], "a new matter is open"],
    needs: [
      ["number", "case_number", "title", "registration_number", "opposing_party", "petitioner"],
      ["client", "client_id", "client_company_name", "client_first_name"],
    ],
    fields: {
      id: [identifier, "matter id, case id, file id"],
      number: [optionalLabel, `${MATTER_NUMBER}, custom no, display no, ref no, reference, cnr no, cnr, cino`],
      title: [line, `${MATTER_TITLE}, description, matter description, subject, particulars`],
      ...OF_CLIENT,
      client_first_name: [optionalLabel],
      client_last_name: [optionalLabel],
      client_company_name: [optionalLabel, "client company"],
      client_kind: [orNothing(keyword.clientKind), "client type"],
      client_city: [optionalLabel, "city"],
      client_email: [optionalLabel, "email, email address, email id"],
      client_phone: [optionalLabel, "client mobile, client contact, phone, phone no, mobile, mobile no, contact no"],
      status: [keyword.matterStatus, "case status, matter status, current status, present status"],
      is_closed: [keyword.yesOrNo, "case closed"],
      practice_area: [optionalLabel, "area of law, practice, area, matter type, category, nature of case, nature"],
      court: [optionalLabel, "court name, name of court, forum, court forum, court tribunal, establishment name"],
      case_number: [optionalLabel, CASE_NUMBER],
      registration_number: [optionalLabel, "reg no"],
      case_type: [optionalLabel, "type name"],
      case_year: [optionalLabel, "reg year, year"],
      opposing_party: [orNothing(line), "opposite party, opponent, other side, other party, opp party, versus, vs"],
      petitioner: [orNothing(line), "petparty name, plaintiff, appellant, petitioner and advocate"],
      respondent: [orNothing(line), "resparty name, defendant, respondent and advocate"],
      responsible_id: [reference, "lawyer id, advocate id, responsible lawyer id"],
      responsible: [
        optionalLabel,
        `responsible lawyer, responsible attorney, responsible advocate, lead lawyer, lead attorney, handled by,
        advocate in charge, lawyer in charge, in charge, assigned to, handling advocate, ${LAWYER}, partner`,
      ],
      team: [orNothing(line), "team members, matter team"],
      opened_on: [
        date,
        "open date, opened, date opened, opening date, filing date, date of filing, filed on, start date",
      ],
      closed_on: [
        date,
        "close date, closed date, date closed, closing date, disposal date, date of disposal, disposed on, date of decision",
      ],
      restricted: [keyword.restricted, "is restricted, restricted matter, confidential, is confidential, private"],
      next_date: [nextDate, NEXT_DATE],
      next_time: [time, "hearing time, time"],
      next_purpose: [optionalLabel, PURPOSE],
      last_date: [nextDate, "ldoh, pdoh, last date of hearing, last hearing date, previous date, date last list"],
      note: [orNothing(paragraphs), "notes, remarks, remark, comments"],
    },
  },
  matter_team: {
    names: "matter team, team, case team, team member, matter team member",
    needs: [MATTER, USER],
    fields: { ...OF_MATTER, ...OF_USER },
  },
  walls: {
    names: "wall, screen, barrier, conflict",
    needs: [USER, [...MATTER, "client_id", "client"]],
    fields: { ...OF_USER, ...OF_CLIENT, ...OF_MATTER, reason: [paragraphs, "reason for wall, remarks, note, notes"] },
  },
  hearings: {
    names: "hearing, court date",
    needs: [MATTER, ["date"]],
    fields: {
      id: [identifier, "hearing id"],
      ...OF_MATTER,
      ...OF_CLIENT,
      date: [dateAndTime, `hearing date, date of hearing, doh, listed on, listing date, ${NEXT_DATE}, next date`],
      time: [time, "hearing time, start time"],
      purpose: [optionalLabel, PURPOSE],
      counsel_id: [reference, "lawyer id, advocate id"],
      counsel: [optionalLabel, `appearing counsel, appeared by, attended by, ${LAWYER}`],
      outcome: [orNothing(keyword.hearingOutcome), "hearing outcome, result"],
    },
  },
  tasks: {
    names: "task, to do, todo",
    assumes: [["status", "is_done"], "a new task is open"],
    needs: [MATTER, ["title"]],
    fields: {
      id: [identifier, "task id"],
      ...OF_MATTER,
      ...OF_CLIENT,
      title: [line, "task name, task, task title, to do, subject, name, description"],
      assignee_id: [reference, "assigned to id, user id"],
      assignee: [optionalLabel, `assigned to, primary assignee, assignee name, owner, responsible, ${LAWYER}`],
      due_on: [date, "due date, due at, due, due by, deadline"],
      status: [keyword.taskStatus, "task status"],
      is_done: [keyword.yesOrNo, "done, completed, complete"],
      priority: [keyword.priority],
    },
  },
  invoices: {
    names: "invoice, bill, billing, receivable, overdue receivable, outstanding",
    assumes: [["paid_amount", "balance", "status"], "a new invoice is unpaid"],
    needs: [[...MATTER, "client_id", "client"], ["number"], ["amount", "balance"]],
    fields: {
      id: [identifier, "invoice id, bill id"],
      ...OF_MATTER,
      ...OF_CLIENT,
      number: [label, "invoice no, inv no, bill no, invoice, voucher no, ref no"],
      issued_on: [date, "invoice date, issue date, issued, date issued, date of issue, bill date, date"],
      due_on: [date, "due date, due by, payment due, due"],
      amount: [
        money,
        "invoice amount, total, total amount, invoice total, grand total, bill amount, amount billed, billed, opening amount",
      ],
      paid_amount: [money, "amount paid, paid, amount received, received, received amount, collected"],
      balance: [money, "balance due, pending amount, outstanding, outstanding amount, amount due, due amount, pending"],
      status: [keyword.invoiceStatus, "invoice status, payment status"],
      currency: [keyword.currency, "currency code"],
    },
  },
  notes: {
    names: "note, case note, matter note, file note",
    needs: [MATTER, ["body"]],
    fields: {
      id: [identifier, "note id"],
      ...OF_MATTER,
      ...OF_CLIENT,
      author_id: [reference, "user id"],
      author: [optionalLabel, `written by, created by, author name, by, ${LAWYER}`],
      written_on: [date, "date, note date, created on, created at"],
      body: [paragraphs, "note, notes, text, note text, details, remarks, comment"],
    },
  },
};

export const DATE_READERS: ReadonlySet<Reader> = new Set([date, dateAndTime, nextDate]);
