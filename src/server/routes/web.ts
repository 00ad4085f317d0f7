import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type { Hono } from "hono";
import { compress } from "hono/compress";
import { etag } from "hono/etag";
import { getMimeType } from "hono/utils/mime";
import { AtlasError } from "../../contracts/errors.ts";
import { packagePath } from "../../package-path.ts";
import type { Services } from "../services.ts";

const BUILT = packagePath("dist/web");
/** The name of each file here holds a hash of its content. */
const ASSETS = "/assets/";

type Files = Map<string, Uint8Array<ArrayBuffer>>;

/** Serves the web app's files, from memory. It is mounted last, and sees no path under /v1. */
export function mountWebApp(app: Hono, _services: Services): void {
  let files: Files | undefined;
  app.get("*", compress(), etag(), (c) => {
    const { path } = c.req;
    const isPage = c.req.header("accept")?.includes("text/html") && !path.startsWith(ASSETS);
    files ??= readBuiltFiles();
    const name = path === "/" || (isPage && !files.has(path)) ? "/index.html" : path;
    const content = files.get(name);
    if (!content) return c.notFound();
    return c.body(content, 200, {
      "content-type": getMimeType(name) ?? "text/plain; charset=utf-8",
      "cache-control": name.startsWith(ASSETS) ? "public, max-age=31536000, immutable" : "no-cache",
      vary: "accept, accept-encoding",
    });
  });
}

function readBuiltFiles(): Files {
  try {
    const paths = readdirSync(BUILT, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name));
    return new Map(paths.map((path) => [`/${relative(BUILT, path).replaceAll(sep, "/")}`, readFileSync(path)]));
  } catch {
    throw new AtlasError("not_found", "The web app is not built. Run `npm run build`.");
  }
}
