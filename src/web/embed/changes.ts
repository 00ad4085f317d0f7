import { confirmProposal, undoProposal } from "../../contracts/endpoints/proposals.ts";
import type { Proposal } from "../../contracts/proposal.ts";
import type { Api } from "../api/client.ts";

const WRITES: unknown[] = [confirmProposal, undoProposal];

/** Tells of each change once it is saved, whichever card or form made it. */
export const tellingOfChanges = (api: Api, tell: (detail: object) => void): Api => ({
  ...api,
  async call(endpoint, input) {
    const reply = await api.call(endpoint, input);
    if (WRITES.includes(endpoint)) {
      const { id, status, changes } = reply as Proposal;
      tell({
        id,
        status,
        changes: changes.map(({ record, id, action, values = {} }) => ({ record, id, action, values })),
      });
    }
    return reply;
  },
});
