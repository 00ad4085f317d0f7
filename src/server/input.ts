import { isUtf8 } from "node:buffer";
import { z } from "zod";
import { StorableText } from "../contracts/dock.ts";
import { AtlasError, parseOrReject } from "../contracts/errors.ts";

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

export async function readBody(request: Request, schema: z.ZodType): Promise<unknown> {
  const bytes = await request.arrayBuffer();
  if (!isUtf8(bytes)) throw new AtlasError("invalid", "The request's body is not UTF-8.");
  const text = new TextDecoder().decode(bytes);
  let json: unknown = {};
  try {
    if (text) json = JSON.parse(text);
  } catch {
    throw new AtlasError("invalid", "The request's body is not valid JSON.");
  }
  return parseOrReject(schema, json);
}

/** A parameter given more than once arrives as a list. */
export function readQuery(parameters: Record<string, string[]>, schema: z.ZodType): unknown {
  const entries = Object.entries(parseOrReject(QueryText, parameters));
  return parseOrReject(schema, Object.fromEntries(entries.map(([key, all]) => [key, all.length > 1 ? all : all[0]])));
}

export const readParams = (params: unknown): Record<string, string> => parseOrReject(PathText, params);

const QueryText = z.record(z.string(), z.array(StorableText));
const PathText = z.record(z.string(), StorableText);
