import type { z } from "zod";
import type { Endpoint, PathParams } from "../contracts/endpoint.ts";
import { ENDPOINTS, type NamedEndpoint } from "../contracts/endpoints/all.ts";
import { AtlasError } from "../contracts/errors.ts";
import { createCaller, type Input, type Output } from "./caller.ts";

export interface ClientOptions {
  /** The server's origin, such as https://atlas.example.com. */
  url: string;
  /** A bearer token, or a function that is asked for one at each call. */
  token?: string | (() => string | Promise<string>);
}

type Needed<Of extends Endpoint> =
  (keyof PathParams<Of> extends never ? never : "params") | (Of["body"] extends z.ZodType ? "body" : never);

type Result<Of extends Endpoint> = Promise<Of["response"] extends string ? Response : Output<Of>>;

type Method<Of extends Endpoint> = [Needed<Of>] extends [never]
  ? (input?: Input<Of>) => Result<Of>
  : (input: Input<Of> & Required<Pick<Input<Of>, Needed<Of>>>) => Result<Of>;

/** A method for each operation of the API, under its `operationId`. A reply that is not JSON comes as a Response. */
export type Client = { [Named in NamedEndpoint as Named["name"]]: Method<Named["endpoint"]> };

export function createClient({ url, token }: ClientOptions): Client {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url))
    throw new AtlasError("invalid", "url must be the server's address, such as https://atlas.example.com.");
  const { call, send } = createCaller({
    origin: url.replace(/\/+$/, ""),
    async credentials(): Promise<Record<string, string>> {
      const secret = typeof token === "function" ? await token() : token;
      return secret ? { authorization: `Bearer ${secret}` } : {};
    },
  });
  const method = (endpoint: Endpoint) => async (input?: Input<Endpoint>) => {
    checkParams(input?.params);
    return (typeof endpoint.response === "string" ? send : call)(endpoint, input).catch((error: unknown) => {
      input?.signal?.throwIfAborted();
      throw error;
    });
  };
  return Object.fromEntries(ENDPOINTS.map(({ name, endpoint }) => [name, method(endpoint)])) as unknown as Client;
}

/** A URL drops a segment that is empty or all dots, however it is escaped, and the call would reach another route. */
function checkParams(params: Record<string, string> = {}): void {
  const [name] = Object.entries(params).find(([, value]) => /^\.{0,2}$/.test(value ?? "")) ?? [];
  if (name) throw new AtlasError("invalid", `params.${name} is empty, or only dots.`);
}
