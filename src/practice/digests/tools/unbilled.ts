import { z } from "zod";
import { text } from "../../../answers/blocks.ts";
import type { Tool } from "../../../answers/catalog/tool.ts";
import { formatRupees, joinWith } from "../../../answers/format.ts";
import { wordRead } from "../../../answers/read.ts";
import { Digest } from "../../../contracts/read.ts";
import type { Schema } from "../../../schema/schema.ts";
import { forScope, InScope, namesIn, ONE_RECORD, unmatchedIn } from "../digest.ts";

const Unbilled = Digest.extend({ total: z.string() });

export const unbilledWork = (schema: Schema): Tool => ({
  name: "unbilled_work",
  description: "Billable time and expenses that are on no invoice, and their sum.",
  ability: "add up unbilled time and expenses",
  parameters: InScope,
  required_permission: "billing:read",
  references: ONE_RECORD,
  describe: (params, names) => `unbilled work${forScope(params, names)}`,
  present(result, params) {
    const digest = Unbilled.parse(result);
    const each = digest.sections.flatMap(({ read }) => wordRead(schema, read));
    const parts = digest.sections.flatMap(({ title, read: { query, totals, unrecorded } }) =>
      unrecorded ? [] : `${formatRupees(totals[query.measure ?? ""] ?? "0")} of ${title.toLowerCase()}`,
    );
    if (parts.length === 0) return { kind: "refuse", blocks: each };
    const lead = `Unbilled work${forScope(params, namesIn(digest))} comes to ${formatRupees(digest.total)}: ${joinWith("and", parts)}.`;
    return unmatchedIn(digest) ?? { kind: "answer", blocks: [text(lead), ...each] };
  },
});
