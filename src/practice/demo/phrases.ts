export const COURTS: Record<string, [court: string, caseType: string][]> = {
  Mumbai: [
    ["Bombay High Court", "COMS"],
    ["NCLT Mumbai", "CP"],
    ["Bombay High Court", "WP"],
  ],
  Delhi: [
    ["Delhi High Court", "CS(OS)"],
    ["Saket District Court", "CS"],
    ["Supreme Court", "SLP(C)"],
  ],
  Pune: [
    ["Pune District Court", "SCS"],
    ["Bombay High Court", "FA"],
  ],
  Bengaluru: [["Karnataka High Court", "WP"]],
  Chennai: [["Madras High Court", "CS"]],
};

export const AREAS = ["Litigation", "Arbitration", "Litigation", "Tax", "Real Estate", "Employment", "Insolvency"];

const HOUSES = "Oriel Banyan Cobalt Meridian Palash Quartz Sundial Teakwood Windlass Garnet Kestrel".split(" ");
const TRADES = "Traders Builders Insurance Freight Polymers Estates Capital".split(" ");
export const OPPONENTS = Array.from(
  { length: HOUSES.length * TRADES.length },
  (_, index) => `${HOUSES[index % HOUSES.length]} ${TRADES[index % TRADES.length]}`,
);

export const ADVICE = ["lease renewal", "share purchase", "distribution contract", "joint venture", "licence review"];

export const PURPOSES = ["Arguments", "Evidence", "Admission", "Interim relief", "Directions", "Final hearing"];

export const TIMES = ["10:30", "11:00", "14:30", "", "12:00"];

export const TASKS = [
  "Draft the reply",
  "Brief senior counsel",
  "Apply for a certified copy",
  "Prepare the list of dates",
  "Serve notice on the respondent",
  "Settle the witness statement",
  "Index the paper book",
  "Send the client a status letter",
  "Cure the registry's objections",
];

export const NOTES = [
  "The client will consider mediation if costs are shared.",
  "The bench asked for a short note on maintainability.",
  "Two invoices in the annexure are illegible; the client is looking for the originals.",
  "The stay continues until the next date.",
  "The other side has changed counsel and may seek time.",
  "A board resolution is needed before we can sign the consent terms.",
  "The surveyor's report supports our figure for damages.",
];
