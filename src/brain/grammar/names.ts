export { chooseName } from "./naming/choose.ts";
export { withCity } from "./naming/city.ts";
export { absorbNouns } from "./naming/nouns.ts";
export { takeOneRecord } from "./naming/one-record.ts";
