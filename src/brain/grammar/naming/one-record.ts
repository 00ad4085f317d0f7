import type { Reading } from "../reading.ts";
import { chooseName } from "./choose.ts";
import { withCity } from "./city.ts";
import { absorbNouns } from "./nouns.ts";

/** The one client or matter that the rest of the reading names. */
export function takeOneRecord(reading: Reading): Record<string, string> {
  absorbNouns(reading, true);
  const item = reading.open.find((one) => one.as("name")) ?? reading.fail();
  const { entity, text } = chooseName(reading, item);
  reading.use(item);
  if (entity === "client") return { client_id: withCity(reading, item, text) };
  return entity === "matter" ? { matter_id: text } : reading.fail(item);
}
