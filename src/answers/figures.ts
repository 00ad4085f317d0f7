// Arithmetic on figures, which are decimal strings. None of it passes through a float.

const PLACES = 6;

function exact(figure: string): bigint {
  const [whole = "", fraction = ""] = figure.split(".");
  return BigInt(whole + fraction.padEnd(PLACES, "0").slice(0, PLACES));
}

function written(scaled: bigint, places = PLACES): string {
  const digits = String(scaled < 0n ? -scaled : scaled).padStart(places + 1, "0");
  const fraction = digits.slice(-places).replace(/0+$/, "");
  return `${scaled < 0n ? "-" : ""}${digits.slice(0, -places)}${fraction && `.${fraction}`}`;
}

export const sumOf = (figures: string[]): string => written(figures.reduce((sum, one) => sum + exact(one), 0n));
export const minus = (one: string, other: string): string => written(exact(one) - exact(other));
export const byFigure = (one: string, other: string): number => Math.sign(Number(exact(one) - exact(other)));

/** To one place. A part that is not all of the whole, or not none of it, is never rounded to say so. */
export function percentOf(part: string, whole: string): string | undefined {
  const [some, all] = [exact(part), exact(whole)];
  if (all <= 0n || some < 0n) return undefined;
  const tenths = (some * 2000n + all) / (2n * all);
  if (tenths === 0n && some > 0n) return "under 0.1%";
  if (tenths === 1000n && some < all) return "over 99.9%";
  return `${written(tenths, 1)}%`;
}
