// A stand-in for a practice app that embeds the Dock. docs/embedding.md says how to run it.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

const { ATLAS_URL = "http://127.0.0.1:4180", ATLAS_TOKEN, PORT = "4182" } = process.env;
if (!ATLAS_TOKEN) {
  console.error("Set ATLAS_TOKEN to what `atlas token --user EMAIL` prints.");
  process.exit(1);
}

const atlas = new URL(ATLAS_URL).origin;
const address = `127.0.0.1:${PORT}`;
const file = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

const routes = new Map([
  ["/host.js", ["text/javascript", file("host.js")]],
  ["/host.css", ["text/css", file("host.css")]],
  // A real host checks its own session here, and gives a short-lived token for that user alone.
  ["/atlas-token", ["text/plain", ATLAS_TOKEN]],
]);
const page = ["text/html", file("index.html").replace("https://atlas.example.com", atlas)];

createServer((request, response) => {
  // It has no sign-in, so it answers only to its own address on this machine.
  if (request.headers.host !== address) return response.writeHead(421).end(`Open http://${address}`);
  const [type, body] = routes.get(request.url) ?? page;
  response.writeHead(200, {
    "content-type": `${type}; charset=utf-8`,
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
    // All that the Dock needs of a host's policy.
    "content-security-policy": `default-src 'self'; script-src 'self' ${atlas}; connect-src 'self' ${atlas}`,
  });
  response.end(body);
}).listen(Number(PORT), "127.0.0.1", () => console.log(`The example host is at http://${address}`));
