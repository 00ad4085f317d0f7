import { existsSync, fsyncSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Extension, PGlite } from "@electric-sql/pglite";
import { COLUMN_PARSERS } from "../../column-types.ts";
import { FLUSHES_FOLDERS, flushFolder, flushTree } from "../flush.ts";
import { storeFiles } from "../layout.ts";
import { isShortOfRoom } from "../room.ts";

const SETTINGS = {
  fsync: "on",
  // The default is fdatasync, which in WebAssembly does nothing and cannot be made to.
  wal_sync_method: "fsync",
  // The default leaves a hole in the file, so that a full disk would fail a later checkpoint and not the statement.
  file_extend_method: "write_zeros",
};

/** Opens the store, or makes it. `onHalt` is told why PostgreSQL has ended, should it. */
export async function startPGlite(directory: string, onHalt: (why: string) => void): Promise<PGlite> {
  const { data, unfinished } = storeFiles(directory);
  if (!existsSync(data)) writeFileSync(unfinished, "");
  const isNew = existsSync(unfinished);
  if (isNew) rmSync(data, { recursive: true, force: true });
  mkdirSync(data, { recursive: true, mode: 0o700 });

  let lastWords: string | undefined;
  const settings = Object.entries(SETTINGS).flatMap((setting) => ["-c", setting.join("=")]);
  const pglite = await PGlite.create(resolve(data), {
    parsers: COLUMN_PARSERS,
    startParams: [...PGlite.defaultStartParams, ...settings],
    extensions: { flushing },
    onStderr(line) {
      lastWords ??= /\b(?:PANIC|FATAL): +(.*)/.exec(line)?.[1];
      return false;
    },
  }).catch((error) => Promise.reject(lastWords ? new Error(lastWords) : error));
  stopSpinning(pglite, (error) => onHalt(lastWords ?? String(error.message)));
  await keepSpareLog(pglite, data);

  if (isNew) {
    await flushTree(data);
    rmSync(unfinished);
    await flushFolder(directory);
  }
  return pglite;
}

/** The parts of Emscripten's file system that flushing needs. Its types leave them out. */
interface Mounted {
  FS: { isDir(mode: number): boolean };
  NODEFS: {
    stream_ops: { fsync?(stream: { nfd: number; node: { mode: number } }): number };
    tryFSOperation(operation: () => void): void;
  };
}

/** PGlite answers PostgreSQL's fsync with success, and never passes it to the system. This does. */
const flushing: Extension = {
  name: "flushing",
  async setup(_pglite, options) {
    function addFsync({ FS, NODEFS }: Mounted): void {
      NODEFS.stream_ops.fsync = ({ nfd, node }) => {
        if (FLUSHES_FOLDERS || !FS.isDir(node.mode)) NODEFS.tryFSOperation(() => fsyncSync(nfd));
        return 0;
      };
    }
    return { emscriptenOpts: { ...options, preRun: [...options.preRun, addFsync] } };
  },
};

/** How PostgreSQL leaves its main loop after an ordinary error. */
const LONGJMP = { status: 100 };

/**
 * PGlite swallows whatever else ends that loop, such as a panic, and runs the loop again for ever. Only what its
 * handler of ordinary errors throws gets out.
 */
function stopSpinning({ Module }: PGlite, onHalt: (error: Error) => void): void {
  const { _PostgresMainLoopOnce: loopOnce, _PostgresMainLongJmp: recover } = Module;
  let fatal: Error | undefined;
  function watch(part: () => void): void {
    try {
      if (!fatal) part();
    } catch (error) {
      if (part === loopOnce && (error as typeof LONGJMP).status === LONGJMP.status) throw error;
      fatal = error as Error;
      onHalt(fatal);
    }
  }
  Module._PostgresMainLoopOnce = () => {
    watch(loopOnce);
    if (fatal) throw LONGJMP;
  };
  Module._PostgresMainLongJmp = () => {
    watch(recover);
    if (fatal) throw fatal;
  };
}

/**
 * The write-ahead log grows by files of 16 MB, and PostgreSQL panics if it cannot make the next. Once it has two it
 * uses them in turn, so a nearly full disk still takes small writes.
 */
async function keepSpareLog(pglite: PGlite, data: string): Promise<void> {
  const files = readdirSync(join(data, "pg_wal")).filter((name) => /^[0-9A-F]{24}$/.test(name));
  if (files.length < 2 && !isShortOfRoom(data)) await pglite.exec("select pg_switch_wal(); checkpoint");
}
