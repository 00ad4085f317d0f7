import { findColleagues } from "../../broker/writes/colleagues.ts";
import {
  cancelProposal,
  confirmProposal,
  createProposal,
  getProposal,
  listColleagues,
  undoProposal,
} from "../../contracts/endpoints/proposals.ts";
import { type Route, route } from "../route.ts";

export const proposalRoutes: Route[] = [
  route(createProposal, ({ caller, body }, { broker }) => broker.proposals.create(caller, body), { isTurn: true }),
  route(getProposal, ({ caller, params }, { broker }) => broker.proposals.get(caller, params.id)),
  route(confirmProposal, ({ caller, params }, { broker }) => broker.proposals.confirm(caller, params.id)),
  route(cancelProposal, ({ caller, params }, { broker }) => broker.proposals.cancel(caller, params.id)),
  route(undoProposal, ({ caller, params }, { broker }) => broker.proposals.undo(caller, params.id)),
  route(listColleagues, async ({ caller }, { broker }) => ({
    colleagues: await broker.inSession(caller, findColleagues),
  })),
];
