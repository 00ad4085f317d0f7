// `atlas-dock/client`: the HTTP API and its contracts, for Node or a browser. Each name here is kept for ever.
export { Reply, TurnRequest } from "../contracts/dock.ts";
export { AtlasError, type ErrorCode } from "../contracts/errors.ts";
export { Operation } from "../contracts/operation.ts";
export { Proposal } from "../contracts/proposal.ts";
export { Query } from "../contracts/query.ts";
export { Digest, Read } from "../contracts/read.ts";
export { type Client, type ClientOptions, createClient } from "./create-client.ts";
