// Headings that several sheets share. Each field's own are in its declaration.

export const CLIENT = `client name, name of client, name of the client, customer name, customer, party name, name of party,
  our client, party`;
export const MATTER_NUMBER = "matter no, file no, our ref, our reference, matter ref, file ref, matter code";
export const CASE_NUMBER = "case no, court case no, suit no, case no and year, case no year, case type and no";
export const MATTER_TITLE = `matter title, case title, matter name, case name, case matter name, cause title, title of case,
  name of case, parties, name of parties, matter, case`;
export const NEXT_DATE = `ndoh, ndh, next date of hearing, next hearing date, next hearing, next doh, date of next hearing,
  next listing date, date next list, hearing date, date of hearing, adjourned to`;
export const PURPOSE = "purpose, purpose of hearing, listed for, fixed for, purpose name";
export const STAGE = "stage, case stage, stage of case";
export const COURT_HALL = "court hall, court hall no, court no, court room, court room no, hall, hall no";
export const ITEM = "item no, item, cause list no, board no";
export const INVOICE_NUMBER = "invoice no, inv no, bill no, invoice";
export const RECEIVED_ON = "date of receipt, receipt date, received on, payment date, date of payment, paid on";
export const TDS = "tds, tds amount, tds deducted, tax deducted";
export const MODE = "mode, payment mode, mode of payment, payment method";
