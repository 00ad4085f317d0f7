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
  "Appeal against the interim order",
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

/** Each court's two judges, none of whom exists. */
export const JUDGES: Record<string, string[]> = {
  "Bombay High Court": ["Justice Velankar", "Justice Sarpotdar"],
  "NCLT Mumbai": ["Shri Pranav Zutshi", "Smt. Ila Gadkari"],
  "Delhi High Court": ["Justice Tejwani", "Justice Purandare"],
  "Saket District Court": ["Ms. Ruchi Talwalkar", "Shri Lakhan Tandel"],
  "Supreme Court": ["Justice Karmarkar", "Justice Ambegaokar"],
  "Pune District Court": ["Shri Hemant Wagle", "Ms. Sudha Vohri"],
  "Karnataka High Court": ["Justice Hebbalkar", "Justice Doddamani"],
  "Madras High Court": ["Justice Ilangovan", "Justice Thirumalai"],
};

export const STAGES = ["Pleadings", "Service", "Trial", "Framing of issues", "Pleadings", "Mediation", "Trial"];
export const SIDES = ["Plaintiff", "Petitioner", "Plaintiff", "Appellant"];
export const RESULTS = ["Allowed", "Compromised", "Dismissed"];
export const OPPOSING_COUNSEL = [
  "Adv. Chetan Sarkar",
  "Adv. Gauri Nadkarni",
  "Adv. Lalit Bhasin",
  "Adv. Kamini Thapar",
];

export const PROCEEDINGS = {
  adjourned: [
    "The judge was on leave.",
    "The other side sought time to reply. Last opportunity.",
    "Not taken up for want of time.",
  ],
  heard: [
    "Notice issued. Reply in four weeks.",
    "Interim order continued.",
    "The first witness was cross-examined.",
    "Written submissions called for.",
  ],
};

/** The tasks that are not merely work, by their titles. */
export const TASK_TYPES: Record<string, string> = {
  "Draft the reply": "filing",
  "Cure the registry's objections": "filing",
  "Appeal against the interim order": "limitation",
};

export const MODES = ["NEFT", "Cheque", "NEFT", "UPI", "RTGS"];
export const WORK = ["Drafting", "Conference with the client", "Research", "Appearance", "Reviewing documents"];
export const EXPENSES: [head: string, amount: number][] = [
  ["Court fee", 12_000],
  ["Courier", 450],
  ["Photocopying", 1_800],
  ["Travel", 6_500],
  ["Notary", 900],
];

export const CONTACTS = ["Gauri Sahni", "Bhaskar Luthra", "Alok Menezes", "Neelam Kapadia", "Varun Chitnis"];
export const REFERRERS = ["Bank panel", "", "CA Bansal", "A former client", ""];
