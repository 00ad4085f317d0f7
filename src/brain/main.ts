// The entry of dist/brain.mjs, which runs with nothing beside it.
import { AtlasError } from "../contracts/errors.ts";
import { serveBrain } from "./serve.ts";

try {
  await serveBrain(process.env);
} catch (error) {
  if (!(error instanceof AtlasError)) throw error;
  console.error(`atlas brain: ${error.message}`);
  process.exitCode = 2;
}
