import { Check, Copy } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Button, type ButtonProps } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { TextArea } from "./field.tsx";

const CONFIRMED_FOR_MS = 2000;

/** A page served over plain HTTP has no clipboard, so the text is then shown, to be copied by hand. */
export function CopyButton({ text, children = "Copy", ...rest }: { text: string } & ButtonProps): ReactNode {
  const [state, setState] = useState<"idle" | "copied" | "refused">("idle");
  useEffect(() => {
    const timer = state === "copied" ? setTimeout(setState, CONFIRMED_FOR_MS, "idle") : undefined;
    return () => clearTimeout(timer);
  }, [state]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setState("copied");
    } catch {
      setState("refused");
    }
  }

  return (
    <>
      <Button icon={state === "copied" ? Check : Copy} aria-live="polite" onClick={copy} {...rest}>
        {state === "copied" ? "Copied" : children}
      </Button>
      {state === "refused" && (
        <Dialog title="Copy this text" onClose={() => setState("idle")}>
          <TextArea label="Text" hideLabel readOnly rows={10} value={text} onFocus={({ target }) => target.select()} />
        </Dialog>
      )}
    </>
  );
}
