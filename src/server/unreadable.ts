import { maxHeaderSize, STATUS_CODES } from "node:http";
import type { ErrorBody } from "../contracts/errors.ts";

const KNOWN: Record<string, [number, ErrorBody["error"]]> = {
  HPE_HEADER_OVERFLOW: [
    431,
    { code: "too_large", message: `The request's address and headers are larger than ${maxHeaderSize} bytes.` },
  ],
  ERR_HTTP_REQUEST_TIMEOUT: [408, { code: "timed_out", message: "The request took too long to arrive." }],
};

/** The whole HTTP reply to a request that Node could not read. Its own would have no body. */
export function replyToUnreadable({ code = "" }: NodeJS.ErrnoException): string {
  const [status, error] = KNOWN[code] ?? [400, { code: "invalid", message: "The request is not valid HTTP." }];
  const body = JSON.stringify({ error });
  const headers = ["connection: close", "content-type: application/json", `content-length: ${Buffer.byteLength(body)}`];
  return [`HTTP/1.1 ${status} ${STATUS_CODES[status]}`, ...headers, "", body].join("\r\n");
}
