import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { gzipSync } from "node:zlib";
import type { Hono } from "hono";
import { accepts } from "hono/accepts";
import { etag } from "hono/etag";
import { getMimeType } from "hono/utils/mime";
import { AtlasError } from "../../contracts/errors.ts";
import { packagePath } from "../../package-path.ts";
import type { Services } from "../services.ts";

const BUILT = packagePath("dist/web");
/** The name of each file here holds a hash of its content. */
const ASSETS = "/assets/";

type Bytes = Uint8Array<ArrayBuffer>;

interface BuiltFile {
  content: Bytes;
  tag: string;
  zipped?: Bytes;
}

let files: Map<string, BuiltFile> | undefined;

/** Serves the web app's files from memory, each hashed and zipped once. It is mounted last, and sees no path under /v1. */
export function mountWebApp(app: Hono, _services: Services): void {
  app.get("*", etag(), (c) => {
    const { path } = c.req;
    const isPage = c.req.header("accept")?.includes("text/html") && !path.startsWith(ASSETS);
    files ??= readBuiltFiles();
    const name = path === "/" || (isPage && !files.has(path)) ? "/index.html" : path;
    const file = files.get(name);
    if (!file) return c.notFound();
    const headers = {
      "content-type": getMimeType(name) ?? "text/plain; charset=utf-8",
      "cache-control": name.startsWith(ASSETS) ? "public, max-age=31536000, immutable" : "no-cache",
      etag: file.tag,
      vary: "accept, accept-encoding",
    };
    const encoding = accepts(c, { header: "Accept-Encoding", supports: ["gzip"], default: "identity" });
    if (encoding !== "gzip" || name.endsWith(".woff2")) return c.body(file.content, 200, headers);
    file.zipped ??= gzipSync(file.content) as Bytes;
    return c.body(file.zipped, 200, { ...headers, "content-encoding": "gzip" });
  });
}

function readBuiltFiles(): Map<string, BuiltFile> {
  try {
    const paths = readdirSync(BUILT, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name));
    return new Map(paths.map((path) => [`/${relative(BUILT, path).replaceAll(sep, "/")}`, read(path)]));
  } catch {
    throw new AtlasError("not_found", "The web app is not built. Run `npm run build`.");
  }
}

function read(path: string): BuiltFile {
  const content = readFileSync(path);
  return { content, tag: `W/"${createHash("sha1").update(content).digest("hex")}"` };
}
