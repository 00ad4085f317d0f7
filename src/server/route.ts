import type { z } from "zod";
import type { Service } from "../access/auth/credentials.ts";
import type { Endpoint, PathParams } from "../contracts/endpoint.ts";
import type { Identity } from "../store/database.ts";
import type { Services } from "./services.ts";

interface Callers {
  user: Identity;
  service: Service;
  anyone: undefined;
}

type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;
type Answer<Schema> = Response | (Schema extends z.ZodType ? z.input<Schema> : never);

/** A request that has been authenticated and validated as its endpoint declares. */
interface Call<Of extends Endpoint> {
  caller: Callers[Of["caller"]];
  params: PathParams<Of>;
  query: Parsed<Of["query"]>;
  body: Parsed<Of["body"]>;
  /** Where the endpoint declares no body, this one's is unread. Its signal fires when the client goes away. */
  request: Request;
  /** The address of the peer, which may be a proxy. */
  remoteAddress: string | undefined;
}

export type Handler<Of extends Endpoint> = (
  call: Call<Of>,
  services: Services,
) => Answer<Of["response"]> | Promise<Answer<Of["response"]>>;

export interface RouteOptions {
  maxBodyBytes?: number;
  /** What to say of a body that is larger. */
  tooLarge?: string;
  /** Its handler drops or refuses what is not text, so a body that holds a NUL reaches it. */
  cleansText?: boolean;
  /** Its handler reads the body that the endpoint declares, since it rejects a bad one in a way of its own. */
  readsBody?: boolean;
  /** A reply that is given before the caller is known. */
  turnsAway?(request: Request, services: Services): Response | undefined;
  /** Whether a call counts toward the user's turns a minute. */
  isTurn?: boolean;
  /** It builds or reads a file, or takes many records, and so is answered in another thread. "Large" is of the body. */
  heavy?: "always" | "if large";
  /** Polled by machines or called at every pause in typing, so a call that succeeds is logged only at the debug level. */
  isProbe?: boolean;
}

export interface Route extends RouteOptions {
  endpoint: Endpoint;
  handler: (call: never, services: Services) => unknown;
}

/** What the handler returns is sent as JSON, unless it is a Response. It refuses by throwing an AtlasError. */
export const route = <Of extends Endpoint>(endpoint: Of, handler: Handler<Of>, options?: RouteOptions): Route => ({
  endpoint,
  handler,
  ...options,
});
