import type { Call } from "../../../broker/executors.ts";
import { countFrom, type Day, daysBetween, type Span } from "../../../language/calendar.ts";
import { HOLIDAYS } from "../../../store/court.ts";
import { holidayName, holidaysOn } from "../../diary/holidays.ts";
import { type Section, subjectOf } from "../digest.ts";
import { type Counted, fieldsNamed } from "../tools/count-days.ts";
import { digest } from "./digest.ts";

export async function countDays(call: Call): Promise<Counted> {
  const { params, session } = call;
  const show = fieldsNamed(params);
  const sections: Section[] = params.matter_id ? [["Matter", { ...subjectOf(params), show }]] : [];
  const found = await digest(call, sections, { checksRecorded: true });
  const dayIn = (given: unknown): Day | undefined =>
    ((show.includes(String(given)) ? found.rows[0]?.[String(given)] : given) as Day | null) ?? undefined;

  const from = dayIn(params.from);
  const to = params.span ? from && countFrom(from, params.span as Span, Boolean(params.back)) : dayIn(params.to);
  const holidays = to ? holidaysOn(await HOLIDAYS.read(session.tx), to).map(holidayName) : [];
  return {
    ...found,
    today: session.authority.today,
    ...(from && to && { from, to, days: daysBetween(from, to), holidays }),
  };
}
