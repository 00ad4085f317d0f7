// Swagger UI, as it is published, among the web app's files. By its name this runs after web.mjs, which empties that folder.
import { cpSync } from "node:fs";

const FILES = ["swagger-ui-bundle.js", "swagger-ui-bundle.js.LICENSE.txt", "swagger-ui.css", "LICENSE", "NOTICE"];

for (const name of FILES) cpSync(`node_modules/swagger-ui-dist/${name}`, `dist/web/swagger-ui/${name}`);
cpSync("src/web/reference", "dist/web/swagger-ui", { recursive: true });
