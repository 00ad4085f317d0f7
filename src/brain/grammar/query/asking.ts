import { findField } from "../../../records/registry.ts";
import type { Item } from "../reading.ts";
import { nounAhead } from "./attachment.ts";
import { dateFieldOf, speaksOfThePast } from "./dates.ts";
import type { Draft } from "./draft.ts";
import { rolesOf } from "./people.ts";

/** In "Acme has 7 matters, right?", the 7 is what the asker believes, and no condition. */
export function takeClaims(draft: Draft): void {
  const { reading, subject } = draft;
  const isYesOrNo = /^(is|are|do|does|did|has|have|was|were|so)$/.test(reading.tokens[0]?.plain ?? "");
  const tagged = reading.open.filter(
    (item) =>
      item.words === "no" && item.startsAClause && (!item.next || item.next.startsAClause || item.after.length > 0),
  );
  reading.use(...tagged);
  const isClaim = reading.take("claim") || tagged.length > 0 || reading.loose.some((item) => item.is("claim"));
  const recalled = reading.open.filter(
    (item) =>
      item.as("quantity")?.exact &&
      item.as("quantity")?.unit === "plain" &&
      /^(the|all|our)$/.test(item.before.at(-1) ?? "") &&
      nounAhead(item)?.noun === subject.name &&
      !reading.items.some((one) =>
        one.is("next", "last", "first", "oldest", "latest", "largest", "smallest", "top", "most"),
      ),
  );
  for (const item of recalled) {
    reading.claimed.push(item.text);
    reading.remove(item);
  }
  if (!isClaim && !isYesOrNo) return;
  const rank = reading.open.find((item) => item.is("next", "last", "first"));
  for (const item of reading.open) {
    const quantity = item.as("quantity");
    const beforeSubject =
      reading.items.find((one) => one.index > item.index && one.as("record"))?.as("record")?.record === subject.name;
    const isSum =
      subject.measures &&
      (reading.items.some((one) => one.as("measure")) ||
        reading.items.some((one) => one.as("name")?.entity === "invoice")) &&
      !reading.items.some((one) => one.noun === "invoices" && one.isPlural);
    const isFigure =
      quantity &&
      (quantity.unit === "money"
        ? isSum || (subject.measures && isClaim && quantity.exact && !item.follows("of", "for"))
        : (beforeSubject || (quantity.exact && !item.next?.noun)) && !item.prev?.is("next", "last", "top", "first"));
    const isNone =
      isClaim &&
      item.is("no", "not") &&
      beforeSubject &&
      !reading.items.some((one) => one.noun && one.index < item.index);
    const isTheDate =
      item.as("date") &&
      rank &&
      subject.name === "hearings" &&
      reading.items.some((one) => one.as("name") || one.is("me"));
    if (!isFigure && !isNone && !isTheDate) continue;
    reading.claimed.push(item.text);
    reading.remove(item);
    if (isFigure && quantity.unit === "plain") draft.shape.measure = "count";
    else if (isFigure) draft.isSummed = true;
  }
  // "There must be two or three."
  if (isClaim && reading.claimed.length > 1) reading.take("or");
  if (isClaim) reading.use(...reading.open.filter((item) => item.is("about") && !item.next?.as("text")));
}

/** Asked of one record, a condition is a question about that field: "is MR-2024-0010 closed?". */
export function turnConditionsIntoFields(draft: Draft): void {
  const { subject, shape, reading } = draft;
  const own = `${subject.entity}_id`;
  const isOne =
    (draft.find(subject.name, own) ?? undefined)?.filter.values?.length === 1 &&
    !draft.find(subject.name, own)?.filter.not;
  const isNext =
    subject.name === "hearings" &&
    shape.limit === 1 &&
    (reading.said("claim") || /^(is|was)$/.test(reading.tokens[0]?.plain ?? "")) &&
    draft.find("matters", "matter_id");
  if ((!isOne && !isNext) || (shape.measure === "count" && reading.said("count")) || shape.groupBy) return;
  const asked = draft.conditions.filter(
    ({ record, filter }) =>
      draft.ownName(record, filter.field) &&
      filter.field !== own &&
      !(isNext && ["matter_id", "date"].includes(filter.field)),
  );
  // "It is finished and can be closed" asks nothing.
  const isAStatement =
    !reading.context.message.includes("?") &&
    !reading.said("claim", "which", "when", "who", "where", "list", "show") &&
    !reading.hasWord("whether", "if", "kya") &&
    reading.tokens.slice(1).some(({ plain }) => /^(is|be|was|has)$/.test(plain));
  if (isAStatement && asked[0]) reading.fail(asked[0].item);
  for (const { record, filter, item } of asked) {
    const name = draft.ownName(record, filter.field) ?? "";
    // Two names that could each be the record: "Acme against Zuari".
    if (["client_id", "opposing_party"].includes(name) && !reading.said("claim") && reading.tokens[0]?.plain !== "is")
      continue;
    draft.show(
      ...(name === "lawyer_id" ? ["responsible_id", "team"] : findField(subject, name)?.filterOnly ? [] : [name]),
    );
    draft.conditions = draft.conditions.filter((one) => one.item !== item);
    reading.claimed.push(item.text);
  }
}

function fieldsNamedBy(draft: Draft, item: Item): string[] {
  const { subject, reading } = draft;
  if (item.is("contact")) return findField(subject, "phone") ? ["phone", "email"] : [];
  const names = item.all("field").flatMap(({ record, field }) => draft.ownName(record, field) ?? []);
  const name = names.find((one) => !findField(subject, one)?.from) ?? names[0];
  // A matter has no outcome or stage; only its hearings do.
  const needsAHearing =
    (name === "outcome" || name === "purpose" || name === "date" || name === "time") &&
    !reading.items.some((one) => one.as("record")) &&
    !draft.base &&
    subject.name === "hearings";
  if (needsAHearing) reading.fail(item, "not_recorded");
  if (name === "status" && subject.name === "matters") return [name, "next_hearing"];
  if (
    subject.measures &&
    item.all("field").some(({ field }) => field === "status") &&
    !reading.items.some(({ noun }) => noun === "matters")
  )
    return ["unpaid", "overdue"];
  if (name === "team") return ["responsible_id", name];
  if (name) return [name];
  if (
    item.is("person") &&
    (!item.isPlural || draft.find("matters", "matter_id")) &&
    !/^(partner|associate)/.test(item.words)
  )
    return personFields(subject.personField);
  return item.is("number") && findField(subject, "number")
    ? ["number", ...(findField(subject, "case_number") && !subject.measures ? ["case_number"] : [])]
    : item.is("number") && subject.name === "clients"
      ? ["phone"]
      : [];
}

const personFields = (field?: string): string[] =>
  field === "lawyer_id" ? ["responsible_id", "team"] : field ? [field] : [];

/** Whether the question is for a count, a list, or some fields. */
export function addWhatIsAsked(draft: Draft): void {
  const { reading, subject, shape } = draft;
  const count = reading.open.find(
    (item) => item.is("count") || (item.is("number") && !item.next && item.prev?.isPlural),
  );
  if (
    count?.next &&
    !count.next.used &&
    !count.next.noun &&
    (count.next.as("field") || count.next.is("person", "period"))
  )
    reading.fail(count.next);
  // In "the case number of Acme v Zuari", nothing is counted.
  if (count && draft.find(subject.name, `${subject.entity}_id`) && /^(number|no) of/.test(count.words))
    reading.fail(count);
  if (count?.isAttached && count.prev?.noun && !count.prev.isPlural && /^(number|no) of/.test(count.words))
    reading.fail(count);
  // "How many clients, and how many matters" is two questions.
  const counts = reading.items.filter(
    (item) => item.is("count") && reading.items.some((one) => one.index > item.index && (one.noun || one.as("value"))),
  );
  if (counts.length > 1 && !shape.groupBy) reading.fail(counts[1]);
  const isCounted =
    reading.take("count") ||
    Boolean(count) ||
    (!subject.measures && reading.open.some((item) => item.words === "kitna"));
  reading.use(
    count,
    ...reading.open.filter((item) => isCounted && (item.is("times", "number") || item.words === "kitna")),
  );
  if (
    isCounted &&
    shape.measure &&
    shape.measure !== "count" &&
    reading.items.some(({ noun }) => noun === subject.name) &&
    shape.groupBy
  )
    shape.measure = "count";
  const isTotal = reading.said("total") && !reading.said("list", "which") && !shape.limit;
  if ((isCounted && !shape.limit && !reading.said("list")) || isTotal) shape.measure ??= "count";

  const who = reading.said("who");
  for (const item of reading.open) {
    const fields = item.as("value") ? [] : fieldsNamedBy(draft, item);
    const [role] = rolesOf(draft, item);
    const date = dateFieldOf(draft, item);
    const roleName = role && draft.ownName(role.record, role.field);
    if (fields.length && (isCounted || shape.groupBy)) {
      if (!item.follows("with", "have", "has", "having")) reading.fail(item);
      draft.add(subject.name, { field: fields[0] ?? "" }, item);
    } else if (fields.length) {
      // A field inside "where the other side has…" is a condition on it, and not a request to see it.
      const isInAClause =
        reading.items.some(({ noun, index }) => noun && index < item.index) &&
        item.follows("where", "whose", "which", "that", "wherein") &&
        item.precedes("has", "have", "is", "are", "was", "were") &&
        item.next !== undefined;
      if (isInAClause && !reading.claimed.length) reading.fail(item);
      draft.show(...fields);
    } else if (roleName && (who || shape.show || (!item.next && draft.find("matters", "matter_id"))))
      draft.show(...personFields(roleName));
    else if (
      date &&
      (reading.said("when") || (!item.next && draft.find(subject.name, `${subject.entity}_id`))) &&
      draft.ownName(date.record, date.field)
    )
      draft.show(date.field);
    else if (item.all("verb").some(({ field }) => field === "opposing_party") && who) draft.show("opposing_party");
    else if (item.all("verb").some(({ field }) => field === "city") && reading.said("where", "which"))
      draft.show("city");
    else if (!saysNothingMore(draft, item)) continue;
    reading.use(item);
  }

  const when = reading.open.find((item) => item.is("when"));
  const closed = draft.reading.items.find((item) => item.as("value") && dateFieldOf(draft, item));
  if (when && !shape.show?.some((name) => findField(subject, name)?.type === "date")) {
    const sorted =
      shape.limit && findField(subject, shape.sort?.field ?? "")?.type === "date" ? shape.sort?.field : undefined;
    const field = sorted
      ? sorted
      : closed
        ? dateFieldOf(draft, closed)?.field
        : subject.name === "matters" && when.words !== "since when"
          ? undefined
          : subject.dateField;
    const isUndated = reading.items.some(
      (item) =>
        item
          .all("value")
          .some(
            ({ values, not, field: name }) =>
              values?.includes("on_hold") ||
              (values?.includes("done") && subject.name === "tasks") ||
              (name === "unpaid" && not),
          ) || item.as("measure")?.measure === "collected",
    );
    if (!field || isUndated || (subject.name === "tasks" && speaksOfThePast(draft)))
      reading.fail(when, isUndated ? "not_recorded" : "not_understood");
    else draft.show(field);
  }
  reading.use(when);
  const where = reading.said("where");
  if (where && where.index < (reading.items[0]?.index ?? 0) && !shape.show)
    draft.show(subject.name === "clients" ? "city" : "court");
  if (
    who &&
    who.index < (reading.items[0]?.index ?? 0) &&
    !shape.show &&
    !shape.groupBy &&
    !subject.measures &&
    subject.name !== "clients"
  )
    draft.show(...personFields(subject.personField));
}

/** A verb that only repeats what its record is: bills are raised, notes are written, matters are handled. */
function saysNothingMore(draft: Draft, item: Item): boolean {
  const { subject, reading } = draft;
  if (item.is("catchUp") && /^(details|info|information|summary|position)$/.test(item.words)) return true;
  if (item.is("mention", "about") && !item.next && item.after.length === 0 && subject.name === "notes") return true;
  if (
    item.is("agenda") &&
    subject.name === "hearings" &&
    /^(on the cards|lined up|schedule|calendar|plate|on my plate|what on)$/.test(item.words)
  )
    return true;
  if (item.words === "against" && subject.measures && item.next?.as("name")) return true;
  if (item.words === "against" && subject.measures && item.next?.noun) return true;
  if (item.is("page") && item.words === "record") return true;
  return item.all("verb").some(({ record, field }) => {
    if (field === "lawyer_id")
      return (
        !/^(assigned|allotted)/.test(item.words) || draft.conditions.some(({ filter }) => filter.field.endsWith("_id"))
      );
    if (!draft.speaksOf(record)) return false;
    if (field === "opened_on")
      return /^opened/.test(item.words) || (/^(take|took|open)/.test(item.words) && Boolean(reading.said("we")));
    return (
      ["issued_on", "written_on", "author_id", "counsel_id", "assignee_id"].includes(field) ||
      (field === "due_on" && record === "tasks") ||
      Boolean(draft.find(record, field))
    );
  });
}
