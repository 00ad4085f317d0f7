import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Worker } from "tesseract.js";
import type { PageText } from "./paper.ts";

/** Out of 100. Below it lie handwriting, other scripts and pages on their side, which would be quoted as nonsense. */
const LEAST_CONFIDENCE = 55;

let worker: Promise<Worker> | undefined;

async function start(): Promise<Worker> {
  const { createWorker, OEM, PSM } = await import("tesseract.js");
  const english = dirname(createRequire(import.meta.url).resolve("@tesseract.js-data/eng"));
  const started = await createWorker("eng", OEM.LSTM_ONLY, {
    // With a path of ours and no cache, it neither downloads nor writes anything.
    langPath: join(english, "4.0.0_best_int"),
    cacheMethod: "none",
    // The call that failed is rejected too.
    errorHandler() {},
  });
  await started.setParameters({ tessedit_pageseg_mode: PSM.AUTO });
  return started;
}

export async function recognise(picture: Buffer): Promise<PageText> {
  worker ??= start();
  const { text, confidence } = (await (await worker).recognize(picture)).data;
  return confidence >= LEAST_CONFIDENCE && text.trim() ? { text, isOcr: true } : { text: "", isIllegible: true };
}
