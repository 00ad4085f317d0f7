import { mkdirSync, writeFileSync } from "node:fs";
import { jsonSchemas } from "../src/contracts/json-schemas.ts";
import { packagePath } from "../src/package-path.ts";

mkdirSync(packagePath("schemas"), { recursive: true });
for (const [name, schema] of Object.entries(jsonSchemas())) {
  writeFileSync(packagePath("schemas", name), `${JSON.stringify(schema, null, 2)}\n`);
}
