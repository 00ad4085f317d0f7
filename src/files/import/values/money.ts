import { readRupees } from "../../../schema/rupees.ts";
import { orNil, type Reader } from "./reader.ts";

export { difference, sum } from "../../../schema/rupees.ts";

export const money: Reader = orNil(readRupees);
