import type { z } from "zod";
import type { Endpoint, PathParams } from "../contracts/endpoint.ts";
import { AtlasError, ErrorBody } from "../contracts/errors.ts";

type Search = URLSearchParams | Record<string, string | number | boolean | string[] | undefined>;

export interface Input<Of extends Endpoint> {
  params?: PathParams<Of>;
  query?: Search;
  body?: Of["body"] extends z.ZodType ? z.input<Of["body"]> : never;
  /** The body, for an endpoint that takes a file. */
  file?: Of["takes"] extends string ? Blob | Uint8Array : never;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

export type Output<Of extends Endpoint> = Of["response"] extends z.ZodType ? z.output<Of["response"]> : never;

/** Calls an endpoint as it is declared. Each method fails with an AtlasError whose message is fit to show. */
export interface Caller {
  call<Of extends Endpoint>(endpoint: Of, input?: Input<Of>): Promise<Output<Of>>;
  /** For a reply that is not JSON. */
  send<Of extends Endpoint>(endpoint: Of, input?: Input<Of>): Promise<Response>;
}

export interface Connection {
  /** Empty for the page's own. */
  origin: string;
  /** The headers that say who is calling. */
  credentials(): Record<string, string> | Promise<Record<string, string>>;
  onUnauthenticated?(): void;
}

export const unreachable = (): AtlasError =>
  new AtlasError("unavailable", "Atlas could not be reached. Check your connection and try again.");

export function cutOff(cause?: unknown): never {
  throw Object.assign(unreachable(), { cause });
}

export function failureFrom(body: unknown): AtlasError {
  const { data } = ErrorBody.safeParse(body);
  return data ? new AtlasError(data.error.code, data.error.message, data.error.details) : unreachable();
}

export function createCaller({ origin, credentials, onUnauthenticated }: Connection): Caller {
  const send: Caller["send"] = async (endpoint, { params, query, body, file, headers, signal } = {}) => {
    const type = file ? endpoint.takes : body && "application/json";
    const response = await fetch(origin + pathTo(endpoint, params, query), {
      method: endpoint.method,
      headers: { ...(await credentials()), ...(type && { "content-type": type }), ...headers },
      body: (file as Blob | undefined) ?? JSON.stringify(body),
      signal,
    }).catch(cutOff);
    if (response.ok) return response;
    if (response.status === 401 && endpoint.caller === "user") onUnauthenticated?.();
    throw failureFrom(await response.json().catch(() => undefined));
  };
  return { send, call: async (endpoint, input) => (await send(endpoint, input)).json().catch(cutOff) };
}

export function pathTo({ path }: Endpoint, params: Record<string, string> = {}, query: Search = {}): string {
  const pairs =
    query instanceof URLSearchParams
      ? [...query]
      : Object.entries(query).flatMap(([key, value]) => [value ?? []].flat().map((one) => [key, String(one)]));
  const search = new URLSearchParams(pairs).toString();
  return path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(params[name] ?? "")) + (search && `?${search}`);
}
