import type { Column } from "../../tables.ts";
import { date, time } from "./dates.ts";
import { flag, oneOf } from "./keywords.ts";
import { money } from "./money.ts";
import { hours, number } from "./numbers.ts";
import { orNil, orNothing, type Reader } from "./reader.ts";
import { identifier, label, line, paragraphs } from "./text.ts";

/** How a cell is read, from the type of its field. */
export function readerFor({ name, field, nullable }: Column): Reader {
  const optional = (read: Reader): Reader => (nullable ? orNothing(read) : read);
  switch (field.type) {
    case "date":
      return date;
    case "time":
      return time;
    case "money":
      return money;
    case "number":
      return field.unit === "hours" ? hours : number;
    case "ref":
      return orNothing(identifier);
    case "category":
      return optional(label);
    case "text":
      return name === "id" ? identifier : field.long ? paragraphs : optional(line);
    case "flag":
      return nullable ? orNil(flag()) : flag(field.label, field.opposite?.label);
    case "option": {
      const labels = Object.entries(field.options).map(([value, option]) => [value, option.label]);
      return optional(oneOf(Object.fromEntries(labels), field.orOther && label));
    }
  }
}
