import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { Operation } from "../operation.ts";
import { Proposal } from "../proposal.ts";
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

export const listColleagues = endpoint({
  method: "GET",
  path: "/v1/colleagues",
  summary: "The firm's active users who may read matters, by name, for choosing an assignee or counsel",
  caller: "user",
  response: z.object({ colleagues: z.array(Choice) }),
});
