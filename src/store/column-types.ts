const asText = (text: string): string => text;

const BIGINT = 20;
const DATE = 1082;
const TIMESTAMPTZ = 1184;
const NUMERIC = 1700;

/** A date read as a JS Date shifts a day between zones, and money is never a float. */
export const COLUMN_PARSERS: Record<number, (text: string) => string> = {
  [BIGINT]: asText,
  [DATE]: asText,
  [NUMERIC]: asText,
  [TIMESTAMPTZ]: (text) => new Date(text).toISOString(),
};
