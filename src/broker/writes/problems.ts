import { capitalise } from "../../answers/format.ts";
import { AtlasError, type ErrorCode } from "../../contracts/errors.ts";
import { FieldProblems } from "../../contracts/proposal.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { fieldOf } from "../../schema/schema.ts";

const detailsOf = (fields: Record<string, string>): FieldProblems => ({ fields });

/** A reason, fit for the asker, why the change cannot be made. A form shows it beside `field`. */
export const obstacle = (reason: string, field?: string, code: ErrorCode = "conflict"): AtlasError =>
  new AtlasError(code, reason, field ? detailsOf({ [field]: reason }) : undefined);

/** A hidden record gives the same error as one that never was. */
export const noSuch = (noun: string, field?: string): AtlasError =>
  obstacle(`There is no such ${noun}.`, field, "not_found");

/** Values that are wrong in themselves, each with a sentence that says how. */
export function badValues(record: RecordType, problems: Record<string, string>): AtlasError {
  const sentences = Object.entries(problems).map(([name, why]) => `${capitalise(fieldOf(record, name).label)}: ${why}`);
  return new AtlasError("invalid", sentences.join(" "), detailsOf(problems));
}

/** Among several changes, what is wrong with a value also says which record it is in. */
export async function aboutChange(id: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    const problems = error instanceof AtlasError && FieldProblems.safeParse(error.details).data;
    throw problems ? new AtlasError(error.code, error.message, { ...problems, change: id }) : error;
  }
}
