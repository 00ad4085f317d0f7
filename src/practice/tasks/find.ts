import sql, { empty } from "sql-template-tag";
import { namesOf, withDistinctLabels } from "../../broker/names/entities.ts";
import { prose } from "../../broker/names/lexemes.ts";
import type { Session } from "../../broker/session.ts";
import { MAX_CHOICES } from "../../contracts/limits.ts";
import type { Choice } from "../../contracts/read.ts";
import { isFunctionWord } from "../../language/vocabulary.ts";
import { nameWords } from "../../language/words.ts";

/** They say that a task is meant, and not which. */
const GENERIC = new Set(["task", "todo", "reminder"]);

export interface TaskName {
  /** Its id, or words of its title. */
  text: string;
  matter_id?: string;
  assignee_id?: string;
}

/** The task with this id, or else the open tasks whose titles hold these words. */
export async function findTasks(
  session: Session,
  { text, matter_id, assignee_id }: TaskName,
): Promise<{ choices: Choice[]; total: number }> {
  const { tx, authority } = session;
  const words = nameWords(text).filter((word) => !GENERIC.has(word) && !isFunctionWord(word));
  const holding = words.length
    ? sql`and id in (select id from search_ids('{tasks}', array[${prose(authority.firmId, words.join(" "))}::text::tsquery]))`
    : empty;
  const within = sql`${matter_id ? sql`and matter_id = ${matter_id}::text` : empty}
    ${assignee_id ? sql`and assignee_id = ${assignee_id}::text` : empty}`;
  const byId = await tx.rows<{ id: string; total: number }>(
    sql`select id, 1 as total from tasks where id = ${text}::text ${within}`,
  );
  const found = byId.length
    ? byId
    : await tx.rows<{ id: string; total: number }>(sql`
        select id, count(*) over ()::integer as total from tasks
        where status = 'open' ${holding} ${within} order by due_on, id limit ${MAX_CHOICES}`);
  const named = await namesOf(
    session,
    found.map(({ id }) => ({ entity_type: "task", text: id })),
  );
  const choices = withDistinctLabels(named).map(({ entity_type, id, label }) => ({ entity_type, id, label }));
  return { choices: choices.sort((a, b) => a.label.localeCompare(b.label, "en")), total: found[0]?.total ?? 0 };
}
