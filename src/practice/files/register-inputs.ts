import { date, nextDate, time } from "../../files/import/values/dates.ts";
import { yesOrNo } from "../../files/import/values/keywords.ts";
import { orNothing } from "../../files/import/values/reader.ts";
import { line, optionalLabel, paragraphs } from "../../files/import/values/text.ts";
import type { Input } from "../../files/rules.ts";
import { COURT_HALL, ITEM, NEXT_DATE, PURPOSE } from "./headings.ts";
import { clientKind } from "./keywords.ts";

const label = (headings?: string): Input => ({ read: optionalLabel, headings });
const DATES = ["next_date", "last_date"];

/** What a one-sheet register says on a matter's row besides the matter's own fields. */
export const REGISTER_INPUTS: Record<string, Input> = {
  client_first_name: label(),
  client_last_name: label(),
  client_company_name: label("client company"),
  client_kind: { read: orNothing(clientKind), headings: "client type" },
  client_city: label("city"),
  client_email: label("email, email address, email id"),
  client_phone: label("client mobile, client contact, phone, phone no, mobile, mobile no, contact no"),
  client_contact_person: label("contact person, point of contact"),
  is_closed: { read: yesOrNo, headings: "case closed" },
  registration_number: label("reg no"),
  case_type: label("type name"),
  case_year: label("reg year, year"),
  petitioner: { read: orNothing(line), headings: "petparty name, plaintiff, appellant, petitioner and advocate" },
  respondent: { read: orNothing(line), headings: "resparty name, defendant, respondent and advocate" },
  team: { read: orNothing(line), headings: "team members, matter team" },
  next_date: { read: nextDate, headings: NEXT_DATE },
  next_time: { read: time, headings: "hearing time, time" },
  next_purpose: label(PURPOSE),
  court_hall: { ...label(COURT_HALL), beside: DATES },
  item_no: { ...label(ITEM), beside: DATES },
  last_date: {
    read: nextDate,
    headings: "ldoh, pdoh, last date of hearing, last hearing date, previous date, date last list",
  },
  last_proceedings: {
    read: orNothing(paragraphs),
    headings: "last order, proceedings, previous order, last order passed, order passed",
    beside: ["last_date"],
  },
  limitation: {
    read: date,
    headings:
      "limitation date, date of limitation, limitation expires, limitation expiry, limitation ends, last date of limitation",
    isGuess: true,
  },
  note: { read: orNothing(paragraphs), headings: "notes, remarks, remark, comments" },
};
