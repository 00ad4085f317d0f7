export interface Message {
  role: "system" | "user" | "assistant";
  content: string;
}

export interface Completion {
  text: string;
  /** It stopped at the token limit. */
  isCutOff?: boolean;
  inputTokens?: number;
  outputTokens?: number;
}

/** One exchange with a language model. It rejects with a `ModelFailure` when there is no reply to be had. */
export type Model = (messages: Message[], signal: AbortSignal) => Promise<Completion>;

/** Its message is Atlas's own and fit for the log. A provider's may repeat the key or the prompt, so it is not kept. */
export class ModelFailure extends Error {
  override readonly name = "ModelFailure";

  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

/** Where a brain reports what went wrong. Nothing it is given holds a key, a message or a record. */
export interface BrainLog {
  warn(details: object, message: string): void;
}
