import { expect, test } from "vitest";
import { writeCalendar } from "../../src/practice/hearings/calendar.ts";

test("a calendar with no entry still has a component, as RFC 5545 requires", async () => {
  const lines = (await writeCalendar([], () => ({ start: new Date() }))).split("\r\n");
  expect(lines.filter((line) => /^(BEGIN|END):/.test(line)).join(" ")).toBe(
    "BEGIN:VCALENDAR BEGIN:VTIMEZONE BEGIN:STANDARD END:STANDARD END:VTIMEZONE END:VCALENDAR",
  );
  expect(lines.filter((line) => !/^[A-Z-]+:[^\n]+$/.test(line))).toEqual([""]);
});
