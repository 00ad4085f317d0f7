import type { FileRules } from "../../files/rules.ts";
import { documents } from "../documents/importing.ts";
import { noteLeavers } from "../leaving/imported.ts";
import { schemaFor } from "../schema.ts";
import { accessChanges, carryWalls, checkMatterNumbers, guardAccess, matter_team, walls } from "./barriers.ts";
import { borrowBarriers, keepBorrowed } from "./borrowing.ts";
import { checkCancelledBills, keepWorkOffCancelledBills } from "./cancelled.ts";
import { clients } from "./clients.ts";
import { checkCrossedNumbers } from "./crossed-numbers.ts";
import { hearings, notes, tasks } from "./diary.ts";
import { IN_RUPEES, invoices, payments } from "./invoices.ts";
import { matters } from "./matters.ts";
import { separateOpeningSums } from "./paid.ts";
import { REFERENCES } from "./references.ts";

/** A law firm's files, as import, export and sync are handed them. A table that is not named here needs no rules. */
export const LAW_FILES: FileRules = {
  schemaFor,
  tables: {
    clients,
    matters,
    matter_team,
    walls,
    hearings,
    tasks,
    invoices,
    payments,
    notes,
    documents,
    expenses: { inputs: IN_RUPEES },
    time_entries: { inputs: IN_RUPEES },
  },
  references: REFERENCES,
  words: {
    common: `id, date, time, name, title, subject, description, particulars, details, text, status, type, kind, category,
      purpose, outcome, result, stage, remarks, remark, note, notes, comment, comments, by, lawyer, advocate, counsel,
      attorney, lawyer id, user, user id, person, staff, assigned to, owner, responsible, amount, total, paid, received,
      collected, due, due date, due on, deadline, done, completed, priority, mode, court, judge, item, place, city,
      location, phone, mobile, email, designation, position, reference, ref no, number, year, rate, head, work, reason`,
    restriction:
      /restrict|confiden|privileg|secret(?!ar)|sensitiv|sealed|visib|access(?!or)|permission|wall(?!et)|screen(?!shot)|barrier|private(?!limited|ltd)|hidden|needtoknow|eyesonly|recus|excluded/,
    money:
      /₹|\b(?:rs|inr|rupees|amounts?|amt|fees?|costs?|charges?|price|value|valuation|rate|claim(?:ed)?|paid|pay(?:ment|able)?s?|received|dues?|balance|outstanding|advance|deposit|retainer|billed|billing|budget|estimate|total|sum|tax|gst|tds|duty|stamps?|penalty|fine|damages|compensation|award(?:ed)?|settlement|salary|rent|interest|principal|loan|exposure|discount|clerkage|pocket|spent|quoted?|recover(?:y|ed)|commission|consideration)\b/,
  },
  async check(run) {
    await checkMatterNumbers(run);
    await checkCancelledBills(run);
  },
  async adjust(run) {
    await guardAccess(run);
    await keepBorrowed(run);
    await separateOpeningSums(run);
    await keepWorkOffCancelledBills(run);
  },
  checkChanges: checkCrossedNumbers,
  borrowBarriers,
  remark: noteLeavers,
  async changeAccess(run) {
    const changes = await accessChanges(run);
    await carryWalls(run);
    return changes;
  },
};
