import { z } from "zod";

/** A write that waits for its asker to confirm it. */
export const Proposal = z.object({ id: z.string() });
export type Proposal = z.infer<typeof Proposal>;
