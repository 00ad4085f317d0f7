import { findColleagues } from "../../broker/writes/colleagues.ts";
import { readHistory, readRemovals } from "../../broker/writes/history.ts";
import { readStoredValues } from "../../broker/writes/stored-values.ts";
import {
  cancelProposal,
  confirmProposal,
  createProposal,
  getHistory,
  getProposal,
  getStoredValues,
  listColleagues,
  listRemovals,
  reviseProposal,
  takeProposalOffer,
  undoProposal,
} from "../../contracts/endpoints/proposals.ts";
import { type Route, route } from "../route.ts";

export const proposalRoutes: Route[] = [
  route(createProposal, ({ caller, body }, { broker }) => broker.proposals.create(caller, body), { isTurn: true }),
  route(getProposal, ({ caller, params }, { broker }) => broker.proposals.get(caller, params.id)),
  route(
    reviseProposal,
    ({ caller, params, body }, { broker }) => broker.proposals.revise(caller, params.id, body.changes),
    { isTurn: true },
  ),
  route(
    takeProposalOffer,
    ({ caller, params }, { broker }) => broker.proposals.takeOffer(caller, params.id, params.offer),
    {
      isTurn: true,
    },
  ),
  route(confirmProposal, ({ caller, params }, { broker }) => broker.proposals.confirm(caller, params.id)),
  route(cancelProposal, ({ caller, params }, { broker }) => broker.proposals.cancel(caller, params.id)),
  route(undoProposal, ({ caller, params }, { broker }) => broker.proposals.undo(caller, params.id)),
  route(getStoredValues, ({ caller, params }, { broker }) =>
    broker.inSession(caller, (session) => readStoredValues(session, params.record, params.id)),
  ),
  route(getHistory, ({ caller, params, query }, { broker }) =>
    broker.inSession(caller, (session) => readHistory(session, params.record, params.id, query.page)),
  ),
  route(listRemovals, ({ caller, params, query }, { broker }) =>
    broker.inSession(caller, (session) => readRemovals(session, params.record, query.page)),
  ),
  route(listColleagues, async ({ caller }, { broker }) => ({
    colleagues: await broker.inSession(caller, findColleagues),
  })),
];
