import { type Executor, reading } from "../../broker/executors.ts";
import { read } from "../../broker/reads/read.ts";
import { passages } from "../passages/answer.ts";
import { subjectOf } from "./digest.ts";
import { briefing } from "./reads/briefing.ts";
import { conflicts } from "./reads/conflicts.ts";
import { countDays } from "./reads/count-days.ts";
import { agenda, attention, free } from "./reads/diary.ts";
import { search } from "./reads/search.ts";
import { unbilled } from "./reads/unbilled.ts";

export const DIGEST_EXECUTORS: Record<string, Executor> = {
  open_record: reading(({ session, params, naming }) => read(session, subjectOf(params), naming)),
  global_search: reading(search),
  conflict_check: reading(conflicts),
  catch_up: reading(briefing),
  get_agenda: reading(agenda),
  needs_attention: reading(attention),
  who_is_free: reading(free),
  unbilled_work: reading(unbilled),
  count_days: reading(countDays),
  ask_notes: reading(passages),
};
