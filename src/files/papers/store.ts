import { createHash } from "node:crypto";
import sql from "sql-template-tag";
import type { Transaction } from "../../store/database.ts";

const PIECE_BYTES = 2 ** 20;
/** In bytes, which is what a file system limits. */
const LONGEST_NAME = 200;

export interface Original {
  name: string;
  bytes: Buffer;
}

export const digestOf = (bytes: Buffer): string => createHash("sha256").update(bytes).digest("hex");

/** A name that any file system takes, and that leads nowhere but to a file. */
export function safeName(given: string): string {
  const name = (given.split(/[/\\]/).at(-1) ?? "").replace(/[\p{C}<>:"|?*]+/gu, "_").replace(/^[. ]+|[. ]+$/g, "");
  const [, stem = "", extension = ""] = /^(.*?)(\.\w{1,8})?$/su.exec(name) ?? [];
  const letters = [...stem].slice(0, LONGEST_NAME);
  while (Buffer.byteLength(letters.join("")) > LONGEST_NAME) letters.pop();
  return (letters.join("") || "file") + extension;
}

/** Stores a file unchanged, to be read later, and gives its id. It needs a loader's transaction. */
export async function storeFile(tx: Transaction, { name, bytes }: Original, digest: string): Promise<string> {
  const id = crypto.randomUUID();
  await tx.rows(sql`
    insert into paper_files (firm_id, id, name, size, digest)
    values (current_firm(), ${id}, ${safeName(name)}, ${bytes.length}, ${digest})`);
  for (let place = 0; place * PIECE_BYTES < bytes.length; place++) {
    // As base64, which both drivers pass on as it is. PGlite spells out bytes one by one.
    const piece = bytes.toString("base64", place * PIECE_BYTES, (place + 1) * PIECE_BYTES);
    await tx.rows(sql`insert into paper_pieces values (current_firm(), ${id}, ${place}, decode(${piece}, 'base64'))`);
  }
  return id;
}

export type InTransaction = <Result>(work: (tx: Transaction) => Promise<Result>) => Promise<Result>;

/** A file's bytes, each piece in a transaction of its own, so that a slow receiver holds none open. */
export async function* piecesOf(within: InTransaction, file: { id: string; size: number }): AsyncIterable<Buffer> {
  for (let place = 0; place * PIECE_BYTES < file.size; place++) {
    const [piece] = await within((tx) =>
      tx.rows<{ bytes: string }>(
        sql`select encode(bytes, 'base64') as bytes from paper_pieces where file_id = ${file.id} and place = ${place}`,
      ),
    );
    if (!piece) throw new Error("The file has gone, or may no longer be seen");
    yield Buffer.from(piece.bytes, "base64");
  }
}
