const QUIET_MS = 1000;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;

export interface ProgressBar {
  update(step: string, fraction: number): void;
  clear(): void;
}

interface Output {
  isTTY?: boolean;
  columns?: number;
  write(text: string): unknown;
}

/** Shows nothing for quick work. Where the output is not a terminal, it gives a line for each step. */
export function progressBar(output: Output = process.stderr, clock = Date.now): ProgressBar {
  let drawAt: number | undefined;
  let shown: string | undefined;
  return {
    update(step, fraction) {
      drawAt ??= clock() + QUIET_MS;
      if (clock() < drawAt) return;
      drawAt = clock() + REDRAW_MS;
      const bar = "█".repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
      const line = `${bar} ${`${Math.floor(fraction * 100)}%`.padStart(4)} ${step}`;
      if (output.isTTY) output.write(`\r${line.slice(0, (output.columns || 80) - 1)}\x1b[K`);
      else if (step !== shown) output.write(`${step}…\n`);
      shown = step;
    },
    clear() {
      if (output.isTTY && shown) output.write("\r\x1b[K");
    },
  };
}
