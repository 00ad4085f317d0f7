import type { ReactNode } from "react";
import type { Decision } from "../../../contracts/identity.ts";
import type { ImportReport } from "../../../contracts/imports.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../../ui/page.tsx";
import { decisionOn, Questions } from "../duplicates/questions.tsx";

interface ResemblancesProps {
  report: ImportReport;
  decisions?: Decision[];
  onDecide(decisions: Decision[]): void;
}

/** An answered question is not in the next preview, which shows what follows from the answer. */
export function Resemblances({ report: { resemblances }, decisions = [], onDecide }: ResemblancesProps): ReactNode {
  if (resemblances.length + decisions.length === 0) return null;
  const takeBack = decisions.length > 0 && (
    <Button small onClick={() => onDecide([])}>
      Take back {decisions.length === 1 ? "the answer" : `${decisions.length} answers`}
    </Button>
  );
  const note = resemblances.length
    ? "Without an answer, each is added and waits on the Duplicates page."
    : "All are answered. The answers take effect with the import.";
  return (
    <Panel title="Possible duplicates" note={note} actions={takeBack} flush>
      {resemblances.length > 0 && (
        <Questions
          resemblances={resemblances}
          onAnswer={(one, same) => onDecide([...decisions, decisionOn(one, same)])}
        />
      )}
    </Panel>
  );
}
