export const seed = Number(process.env.PROPERTY_SEED ?? 2026);
export const scale = Number(process.env.PROPERTY_SCALE ?? 1);

/** Seeded and quick. For a deeper search: PROPERTY_SEED=7 PROPERTY_SCALE=50 npx vitest run tests/properties */
export const runs = (quick: number) => ({ seed, numRuns: Math.ceil(quick * scale) });
