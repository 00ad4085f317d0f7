// Loaded into each thread of a server, to stand between it and the machine. Files in MACHINE_FOLDER steer it.
//   room   the bytes that the disk says are free. At 0, the store's writes fail with ENOSPC
//   stall  names a point at which a thread then stops dead, until the file goes. It makes `stalled` as it does
const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");
const { join } = require("node:path");

const { existsSync, readFileSync, writeFileSync, openSync, writeSync, fsyncSync, statfsSync } = fs;
const path = (name) => join(process.env.MACHINE_FOLDER, name);
function read(name) {
  try {
    return existsSync(path(name)) ? readFileSync(path(name), "utf8") : "";
  } catch {
    return "";
  }
}

function reach(point) {
  if (read("stall") !== point) return;
  writeFileSync(path("stalled"), point);
  while (read("stall") === point) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
}

const opened = new Map();
fs.openSync = (file, ...rest) => {
  const descriptor = openSync(file, ...rest);
  opened.set(descriptor, String(file));
  return descriptor;
};
fs.writeSync = (descriptor, ...rest) => {
  if (opened.get(descriptor)?.includes("pgdata") && read("room") === "0")
    throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
  return writeSync(descriptor, ...rest);
};
fs.fsyncSync = (descriptor) => {
  if (opened.get(descriptor)?.includes("pg_wal")) reach("flushing the log");
  fsyncSync(descriptor);
};
fs.statfsSync = (file) => ({ ...statfsSync(file), ...(read("room") && { bsize: 1, bavail: Number(read("room")) }) });
syncBuiltinESMExports();

const { parse } = JSON;
JSON.parse = (text, reviver) => {
  if (String(text).startsWith('{"files":')) reach("reading an upload");
  return parse(text, reviver);
};
globalThis.Response = class extends Response {
  static [Symbol.hasInstance] = (value) => value instanceof Object.getPrototypeOf(this);
  constructor(body, init) {
    if (init?.headers?.["content-disposition"]) reach("making a download");
    super(body, init);
  }
};
