import { Readable } from "node:stream";
import * as papers from "../../contracts/endpoints/papers.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { PAPER_LIMITS, TOO_LARGE } from "../../contracts/papers.ts";
import { printableLine } from "../../contracts/printable.ts";
import { piecesOf } from "../../files/papers/store.ts";
import { listDirections, proposeDirections } from "../../practice/documents/to-diary.ts";
import { attachFile, checkAttaching, checkUpload, upload } from "../../practice/documents/upload.ts";
import { findDocument, openPage, startDownload } from "../../practice/documents/viewing.ts";
import { type Route, route } from "../route.ts";

const TAKES_A_FILE = { maxBodyBytes: PAPER_LIMITS.bytes, tooLarge: `That file ${TOO_LARGE}` };

async function bytesOf(request: Request): Promise<Buffer> {
  if (request.headers.get("content-type")?.startsWith("multipart/"))
    throw new AtlasError("invalid", "Send the file itself as the body, and not a form that holds it.");
  const pieces: Uint8Array[] = [];
  for await (const piece of request.body ?? []) pieces.push(piece);
  const bytes = Buffer.concat(pieces);
  if (bytes.length === 0) throw new AtlasError("invalid", "That file is empty.");
  return bytes;
}

/** Whatever the file is, a browser saves it. Were one to show it, it would have no origin and run nothing. */
function asAttachment(name: string, size: number): Record<string, string> {
  const encoded = encodeURIComponent(printableLine(name)).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return {
    "content-type": "application/octet-stream",
    "content-length": String(size),
    "content-disposition": `attachment; filename="${name.replace(/[^\w .,()-]/g, "_")}"; filename*=UTF-8''${encoded}`,
    "content-security-policy": "sandbox; default-src 'none'; frame-ancestors 'none'",
  };
}

export const paperRoutes: Route[] = [
  route(
    papers.uploadDocument,
    async ({ caller, query, request }, { db, broker, now, paperReader }) => {
      await broker.inSession(caller, (session) => checkUpload(session, query));
      const uploaded = await upload({ db, caller, now: now() }, query, await bytesOf(request));
      paperReader.wake();
      return uploaded;
    },
    TAKES_A_FILE,
  ),
  route(
    papers.attachDocumentFile,
    async ({ caller, params: { id }, query: { name }, request }, { db, broker, now, paperReader }) => {
      await broker.inSession(caller, (session) => checkAttaching(session, id));
      await attachFile({ db, caller, now: now() }, id, { name, bytes: await bytesOf(request) });
      paperReader.wake();
      return { file: (await broker.inSession(caller, (session) => findDocument(session, id))).file };
    },
    TAKES_A_FILE,
  ),
  route(papers.downloadDocument, async ({ caller, params }, { db, broker }) => {
    const file = await broker.inSession(caller, (session) => startDownload(session, params.id));
    const pieces = Readable.from(
      piecesOf((work) => db.asUser(caller, work), file),
      { objectMode: false },
    );
    return new Response(Readable.toWeb(pieces) as ReadableStream, { headers: asAttachment(file.name, file.size) });
  }),
  route(
    papers.getDocumentReading,
    async ({ caller, params }, { broker }) => ({
      file: (await broker.inSession(caller, (session) => findDocument(session, params.id))).file,
    }),
    { isProbe: true },
  ),
  route(papers.getDocumentPage, ({ caller, params }, { broker }) =>
    broker.inSession(caller, (session) => openPage(session, params.id, params.page)),
  ),
  route(papers.listDirections, async ({ caller, params }, { broker }) => ({
    directions: await broker.inSession(caller, (session) => listDirections(session, params.id)),
  })),
  route(
    papers.proposeDirections,
    ({ caller, params, body }, { broker }) =>
      broker.inSession(caller, (session) => proposeDirections(session, params.id, body.keys)),
    { isTurn: true },
  ),
];
