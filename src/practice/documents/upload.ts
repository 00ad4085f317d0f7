import sql from "sql-template-tag";
import { openSession, type Session } from "../../broker/session.ts";
import { add } from "../../broker/writes/draft.ts";
import { assertMayWrite } from "../../broker/writes/permissions.ts";
import { createProposals } from "../../broker/writes/proposals.ts";
import { loadRow } from "../../broker/writes/rows.ts";
import type { PaperUpload, Uploaded } from "../../contracts/endpoints/papers.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { digestOf, type Original, safeName } from "../../files/papers/store.ts";
import { type Database, type Identity, narrowedTo, type Transaction } from "../../store/database.ts";
import { LOCKS } from "../../store/locks.ts";
import { LAW } from "../practice.ts";
import { attach, fileIn, twinIn } from "./attach.ts";
import { dateInName, titleFromName } from "./naming.ts";
import { findDocument, recordAccess } from "./viewing.ts";

export interface Sender {
  db: Database;
  caller: Identity;
  now: Date;
}

/** Only a loader may store a file. All that decides whether it may be stored runs under the sender's own policies. */
const asSender = <Result>(tx: Transaction, { caller, now }: Sender, work: (session: Session) => Promise<Result>) =>
  narrowedTo(tx, caller, async () => work(await openSession(tx, LAW, caller, now)));

function valuesOf({ matter_id, name, title, date }: PaperUpload) {
  const kept = safeName(name);
  return { matter_id, title: title?.trim() || titleFromName(kept), date: date ?? dateInName(kept) };
}

/** Throws what the upload would, so that it can be refused before its bytes are taken. */
export async function checkUpload(session: Session, upload: PaperUpload): Promise<void> {
  assertMayWrite(session);
  add(session, "documents", valuesOf(upload));
  await loadRow(session, "matters", upload.matter_id);
}

/** Gives the id of its matter. */
export async function checkAttaching(session: Session, id: string): Promise<string> {
  const { file, matter_id, title } = await findDocument(session, id);
  // Whoever may add this document may give it its file.
  await checkUpload(session, { matter_id, name: title });
  if (file) throw new AtlasError("conflict", "This document has its file. Add the new one as another document.");
  return matter_id;
}

/** Two uploads of one file take turns, so that the second finds the first. */
const lock = (tx: Transaction, digest: string): Promise<unknown> =>
  tx.rows(sql`select pg_advisory_xact_lock(${LOCKS.file}, hashtext(${digest}))`);

/** To send the file is to confirm, so the document is added as a form's record is, with its history and its undo. */
export function upload(sender: Sender, asked: PaperUpload, bytes: Buffer): Promise<Uploaded> {
  const { db, caller } = sender;
  const [values, digest] = [valuesOf(asked), digestOf(bytes)];
  return db.asLoader(caller.firmId, async (tx) => {
    await lock(tx, digest);
    await asSender(tx, sender, (session) => checkUpload(session, asked));
    const twin = await twinIn(tx, asked.matter_id, digest);
    if (twin) return { id: twin.id, title: twin.title, is_new: false };

    const fileId = await fileIn(tx, asked.matter_id, { name: asked.name, bytes }, digest);
    const { changes } = await asSender(tx, sender, async (session) => {
      const { create, confirm } = createProposals((_, work) => work(session));
      const given = { ...values, date: values.date ?? null };
      return confirm(
        caller,
        (await create(caller, { operation: "add_record", record: "documents", values: given })).id,
      );
    });
    const id = changes[0]?.id ?? "";
    await attach(tx, id, fileId);
    return { id, title: values.title, is_new: true };
  });
}

export function attachFile(sender: Sender, id: string, original: Original): Promise<void> {
  const digest = digestOf(original.bytes);
  return sender.db.asLoader(sender.caller.firmId, async (tx) => {
    await lock(tx, digest);
    const matterId = await asSender(tx, sender, (session) => checkAttaching(session, id));
    if (!(await attach(tx, id, await fileIn(tx, matterId, original, digest))))
      throw new AtlasError("conflict", "Someone has just given this document its file.");
    await asSender(tx, sender, async (session) =>
      recordAccess(session, await findDocument(session, id), "write", "Added the file of"),
    );
  });
}
