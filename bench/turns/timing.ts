export function percentile(samples: number[], fraction: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * fraction) - 1] ?? Number.NaN;
}

export const median = (samples: number[]): number => percentile(samples, 0.5);

/** In milliseconds. */
export async function timed(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

const FEWEST_ROUNDS = 9;

/**
 * The median of each measurement. They take turns, so that whatever else the machine is doing weighs on all alike.
 * The first fifth of the rounds only warms things up.
 */
export async function medians(measurements: (() => Promise<number>)[], seconds: number): Promise<number[]> {
  const samples = measurements.map((): number[] => []);
  const end = performance.now() + seconds * 1000;
  for (let round = 0; round < FEWEST_ROUNDS || performance.now() < end; round++) {
    for (const [index, measure] of measurements.entries()) samples[index]?.push(await measure());
  }
  return samples.map((all) => median(all.slice(Math.floor(all.length / 5))));
}
