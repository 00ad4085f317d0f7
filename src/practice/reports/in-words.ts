import { ToWords } from "to-words/en-IN";

const WORDS = new ToWords();
const CRORE = 10_000_000n;

/** A bill says "One Hundred Crore", where the library would say "One Arab". */
function counted(whole: bigint): string {
  if (whole < CRORE) return WORDS.convert(whole);
  return [`${counted(whole / CRORE)} Crore`, ...(whole % CRORE ? [WORDS.convert(whole % CRORE)] : [])].join(" ");
}

/** Of an amount with two places. Rupees and paise go apart, since as one number a large amount would lose a paisa. */
export function inWords(amount: string): string {
  const [whole = 0n, paise = 0n] = amount.replace("-", "").split(".").map(BigInt);
  const sign = amount.startsWith("-") ? "Minus " : "";
  return `${sign}Rupees ${counted(whole)}${paise ? ` and ${counted(paise)} Paise` : ""} Only`;
}
