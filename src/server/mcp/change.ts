import { z } from "zod";
import { toMarkdown } from "../../answers/blocks.ts";
import { wordProposal } from "../../answers/proposal.ts";
import type { Broker } from "../../broker/broker.ts";
import { parseOrReject } from "../../contracts/errors.ts";
import { GivenValues, Operation } from "../../contracts/operation.ts";
import type { Params } from "../../contracts/tools.ts";
import type { Schema } from "../../schema/schema.ts";
import type { StoredField } from "../../schema/storage.ts";
import { writableFields } from "../../schema/writable.ts";
import type { Identity } from "../../store/database.ts";
import type { Answer } from "./result.ts";

// Any change that a form can make. It takes ids and no names, so it is for a client that has just read them.

export const PROPOSE_CHANGE = "propose_change";

export const ChangeParams = z.strictObject({
  operation: z.enum(["add_record", "correct_record", "remove_record"]),
  record: z.string().describe("The record type"),
  id: z.string().optional().describe("Of the record to correct or remove"),
  values: GivenValues.optional(),
});

function describeField({ name, field, isOwn }: StoredField): string {
  const kind =
    field.type === "option"
      ? Object.keys(field.options).join("|")
      : field.type === "ref"
        ? `${field.entity} id`
        : field.type;
  return `${name}${field.required && !field.starts ? "*" : ""} (${isOwn ? `${JSON.stringify(field.label)}, ` : ""}${kind})`;
}

/** Nothing, for someone who may change nothing. */
export function describeChanges({ records }: Schema, permissions: string[]): string | undefined {
  const lines = records.flatMap((record) => {
    const fields = writableFields(record, permissions).map(describeField);
    return fields.length ? `${record.name}: ${fields.join(", ")}` : [];
  });
  const purpose =
    "Propose to add, correct or remove one record, which the user then confirms. Take ids from a query. The fields, with * on those that a new record needs:";
  return lines.length ? [purpose, ...lines].join("\n") : undefined;
}

export async function proposeChange(broker: Broker, user: Identity, params: Params): Promise<Answer> {
  const operation = parseOrReject(Operation, parseOrReject(ChangeParams, params));
  const proposal = await broker.proposals.create(user, operation, "mcp");
  return { kind: "proposal", next_message_md: toMarkdown(wordProposal(proposal)), tool_results: [], proposal };
}
