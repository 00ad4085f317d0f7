import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { GivenValues, Operation } from "../operation.ts";
import { History, Proposal, StoredValues } from "../proposal.ts";
import { Choice } from "../read.ts";

export const createProposal = endpoint({
  method: "POST",
  path: "/v1/proposals",
  summary: "Propose one change, as a form does. No record is written until it is confirmed",
  caller: "user",
  body: Operation,
  response: Proposal,
});

export const getProposal = endpoint({
  method: "GET",
  path: "/v1/proposals/{id}",
  summary: "One of the caller's proposals, as it stands now",
  caller: "user",
  response: Proposal,
});

export const reviseProposal = endpoint({
  method: "POST",
  path: "/v1/proposals/{id}/revise",
  summary: "Edit a proposal that has not been confirmed. It is cancelled, and the reply is the one that replaces it",
  caller: "user",
  body: z.strictObject({
    changes: z.array(z.strictObject({ id: z.string().describe("Of one of its changes"), values: GivenValues })).max(20),
  }),
  response: Proposal,
});

export const takeProposalOffer = endpoint({
  method: "POST",
  path: "/v1/proposals/{id}/offers/{offer}",
  summary: "Take one of a proposal's offers. It is cancelled, and the reply is the one that replaces it",
  caller: "user",
  response: Proposal,
});

export const confirmProposal = endpoint({
  method: "POST",
  path: "/v1/proposals/{id}/confirm",
  summary: "Write what the caller proposed. Confirming again writes nothing, and gives the same reply",
  caller: "user",
  response: Proposal,
});

export const cancelProposal = endpoint({
  method: "POST",
  path: "/v1/proposals/{id}/cancel",
  summary: "Drop a proposal that has not been confirmed",
  caller: "user",
  response: Proposal,
});

export const undoProposal = endpoint({
  method: "POST",
  path: "/v1/proposals/{id}/undo",
  summary: "Take back a confirmed change, if its records are untouched since",
  caller: "user",
  response: Proposal,
});

export const getStoredValues = endpoint({
  method: "GET",
  path: "/v1/records/{record}/{id}/values",
  summary: "One record as it is stored, which is what a correction starts from",
  caller: "user",
  response: StoredValues,
});

const paging = z.object({ page: z.coerce.number().int().min(1).max(100_000).default(1) });

export const getHistory = endpoint({
  method: "GET",
  path: "/v1/records/{record}/{id}/history",
  summary: "Who changed what on a record and on those that belong to it, latest first",
  caller: "user",
  query: paging,
  response: History,
});

export const listRemovals = endpoint({
  method: "GET",
  path: "/v1/removals/{record}",
  summary: "The records of one type that the caller removed and has not put back, latest first",
  caller: "user",
  query: paging,
  response: History,
});

export const listColleagues = endpoint({
  method: "GET",
  path: "/v1/colleagues",
  summary: "The firm's active users who may read its records, by name, for choosing an assignee or counsel",
  caller: "user",
  response: z.object({ colleagues: z.array(Choice) }),
});
