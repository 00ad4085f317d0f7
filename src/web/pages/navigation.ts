import {
  Briefcase,
  Building2,
  Gavel,
  House,
  ListChecks,
  type LucideIcon,
  ReceiptIndianRupee,
  ShieldCheck,
} from "lucide-react";

/** An entry of the main navigation. Where it has several pages, they are tabs. */
export interface Section {
  /** For someone who may open only one of its pages, that page's title stands in for this. */
  title?: string;
  icon: LucideIcon;
  /** The keys of its routes. */
  pages: string[];
}

/** Any list that is not here is under "More", so a new record type adds no entry. */
export const WORK: Section[] = [
  { icon: House, pages: ["home"] },
  { icon: Building2, pages: ["clients"] },
  { icon: Briefcase, pages: ["matters"] },
  { title: "Hearings", icon: Gavel, pages: ["hearings", "before_court", "after_court", "holidays"] },
  { title: "Tasks", icon: ListChecks, pages: ["tasks", "deadline_rules"] },
  {
    title: "Billing",
    icon: ReceiptIndianRupee,
    pages: [
      "invoices",
      "payments",
      "time_entries",
      "expenses",
      "unbilled_report",
      "ageing_report",
      "ledger_report",
      "tds_report",
    ],
  },
];

export const ADMIN: Section = {
  title: "Admin",
  icon: ShieldCheck,
  pages: ["people", "fields", "import", "duplicates", "teaching", "client_update", "audit", "backups"],
};

const FIRST = [
  "clients",
  "matters",
  "hearings",
  "tasks",
  "documents",
  "notes",
  "invoices",
  "payments",
  "time_entries",
  "expenses",
];

const place = (record: string): number => (FIRST.includes(record) ? FIRST.indexOf(record) : FIRST.length);

/** Sorts record types as a firm thinks of them. Any other follows. */
export const byUsualOrder = (one: string, other: string): number => place(one) - place(other);
