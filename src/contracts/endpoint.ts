import type { z } from "zod";

/** One HTTP route, declared once for the server, its clients and OpenAPI. */
export interface Endpoint {
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** With `{name}` for a parameter. */
  path: string;
  summary: string;
  /** A user (bearer token or session), a host system's service token, or anyone. */
  caller: "user" | "service" | "anyone";
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The media type of a body that is not JSON. Its handler reads it. */
  takes?: string;
  /** The JSON reply, or the media type of any other. */
  response: z.ZodType | string;
  /** Other media types that the reply has when they are asked for. */
  alsoGives?: string[];
  /** The status of a reply that is not a failure, where it is not 200. */
  status?: number;
  /** For OpenAPI: by status, replies that `response` and the usual failure do not describe, as schemas or media types. */
  replies?: Record<number, { description: string; as: readonly (z.ZodType | string)[] }>;
  /** Its query string also holds a list's filters. */
  hasFilters?: boolean;
}

export const endpoint = <const Declared extends Endpoint>(declared: Declared): Declared => declared;

type ParamNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | ParamNames<Rest> : never;
export type PathParams<Of extends Endpoint> = Record<ParamNames<Of["path"]>, string>;
