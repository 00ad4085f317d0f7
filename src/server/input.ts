import { isUtf8 } from "node:buffer";
import type { z } from "zod";
import { AtlasError, parseOrReject } from "../contracts/errors.ts";
import { assertShallow, assertStorable } from "../contracts/input.ts";

export const MAX_BODY_BYTES = 64 * 1024;

/** The same request, with a body that fails once it passes `most` bytes. */
export function withBodyLimit(request: Request, most: number, message?: string): Request {
  const tooLarge = () => new AtlasError("too_large", message ?? `The request's body is larger than ${most} bytes.`);
  if (Number(request.headers.get("content-length")) > most) throw tooLarge();
  if (!request.headers.has("transfer-encoding") || !request.body) return request;

  let size = 0;
  const counted = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > most) throw tooLarge();
      output.enqueue(chunk);
    },
  });
  const { url, method, headers, signal } = request;
  const init = { method, headers, signal, body: request.body.pipeThrough(counted), duplex: "half" };
  return new Request(url, init);
}

export async function readBody(request: Request, schema: z.ZodType, cleansText = false): Promise<unknown> {
  const bytes = await request.arrayBuffer();
  if (!isUtf8(bytes)) throw new AtlasError("invalid", "The request's body is not UTF-8.");
  const text = new TextDecoder().decode(bytes);
  let json: unknown = {};
  try {
    if (text) json = JSON.parse(text);
  } catch {
    throw new AtlasError("invalid", "The request's body is not valid JSON.");
  }
  assertShallow(json);
  const body = parseOrReject(schema, json);
  if (!cleansText) assertStorable(body);
  return body;
}

/** A parameter given more than once arrives as a list. */
export function readQuery(parameters: Record<string, string[]>, schema?: z.ZodType): unknown {
  const given = Object.fromEntries(
    Object.entries(parameters).map(([key, all]) => [key, all.length > 1 ? all : all[0]]),
  );
  assertStorable(given);
  return schema && parseOrReject(schema, given);
}

export function readParams(params: Record<string, string>): Record<string, string> {
  assertStorable(params);
  return params;
}
