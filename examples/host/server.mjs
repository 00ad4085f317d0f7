// Casebook, a stand-in for a practice app that embeds the Dock. docs/embedding.md says how to run it.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect, keySet, tokenFor } from "./atlas.mjs";

const { ATLAS_URL = "http://127.0.0.1:4180", ATLAS_TOKEN, PORT = "4182" } = process.env;
if (!ATLAS_TOKEN) {
  console.error("Set ATLAS_TOKEN to what `atlas token --service --changes` prints.");
  process.exit(1);
}

const origin = new URL(ATLAS_URL).origin;
const address = `127.0.0.1:${PORT}`;
const file = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

// This app's database. Its tables and columns have Atlas's names, where a real one would map its own.
const records = JSON.parse(file("records.json"));

function apply({ record, id, action, values }) {
  const rows = records[record];
  if (!rows) return;
  const at = rows.findIndex((row) => row.id === id);
  if (action === "add" && at < 0) rows.push({ id, ...values });
  else if (action === "remove" && at >= 0) rows.splice(at, 1);
  else if (at >= 0) Object.assign(rows[at], values);
}

const atlas = connect(origin, ATLAS_TOKEN);
try {
  await atlas.declare(JSON.parse(file("schema.json")));
  // First hear what people changed, so that overwriting loses none of it.
  await atlas.catchUp(apply);
  await atlas.send(records);
} catch (error) {
  console.error(error.cause ? `Atlas is not answering at ${origin}. Start it first.` : error.message);
  process.exit(1);
}

async function currentRecords() {
  await atlas.catchUp(apply).catch((error) => console.error(error.message));
  return JSON.stringify(records);
}

const routes = new Map([
  ["/host.js", ["text/javascript", () => file("host.js")]],
  ["/pages.js", ["text/javascript", () => file("pages.js")]],
  ["/host.css", ["text/css", () => file("host.css")]],
  ["/records", ["application/json", currentRecords]],
  ["/jwks.json", ["application/json", () => JSON.stringify(keySet)]],
  // A real host checks its own session here, and signs for that user alone.
  ["/atlas-token", ["text/plain", () => tokenFor("1")]],
]);
const page = ["text/html", () => file("index.html").replace("https://atlas.example.com", origin)];

createServer(async (request, response) => {
  // It has no sign-in, so it answers only to its own address on this machine.
  if (request.headers.host !== address) return response.writeHead(421).end(`Open http://${address}`);
  const [type, body] = routes.get(request.url) ?? page;
  response.writeHead(200, {
    "content-type": `${type}; charset=utf-8`,
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
    // All that the Dock needs of a host's policy.
    "content-security-policy": `default-src 'self'; script-src 'self' ${origin}; connect-src 'self' ${origin}`,
  });
  response.end(await body());
}).listen(Number(PORT), "127.0.0.1", () => console.log(`The example host is at http://${address}`));
