import { AtlasError } from "../../contracts/errors.ts";
import { MAX_UPLOAD_BYTES } from "../../contracts/imports.ts";

const MIB = 2 ** 20;

export interface Limits {
  /** All the files together, as they are stored. */
  bytes: number;
  /** All the workbooks together, once unpacked. */
  unpackedBytes: number;
  rows: number;
}

export const COMMAND_LIMITS: Limits = { bytes: 200 * MIB, unpackedBytes: 500 * MIB, rows: 3_000_000 };
export const UPLOAD_LIMITS: Limits = { bytes: MAX_UPLOAD_BYTES, unpackedBytes: 100 * MIB, rows: 300_000 };

export const MAX_COLUMNS = 1000;
export const MAX_ROW_CHARACTERS = MIB;

export function refuseBeyond(most: number, bytes: number, what: string): void {
  if (bytes <= most) return;
  const sizes = `${Math.ceil(bytes / MIB)} MiB, and the limit is ${most / MIB} MiB`;
  throw new AtlasError("too_large", `${what} ${sizes}. Import it in parts.`);
}
