import { type ReactNode, useEffect, useRef, useState } from "react";
import { AtlasError } from "../../contracts/errors.ts";
import { FieldProblems } from "../../contracts/proposal.ts";
import { readEntries, type Section, type Texts } from "./form.ts";
import { Input } from "./inputs.tsx";

/** The values to send for these texts. It throws as the server would, with a sentence for each field that is wrong. */
export function valuesToSend({ entries }: Section, texts: Texts, form: Element | null, change?: string) {
  // A half-typed date is handed over as an empty one, which would clear the field.
  const unfinished = [...(form?.querySelectorAll("input") ?? [])].filter(({ validity }) => validity.badInput);
  const { values, problems } = readEntries(entries, texts);
  const fields = {
    ...problems,
    ...Object.fromEntries(unfinished.map(({ name }) => [name, "Finish this, or clear it."])),
  };
  if (Object.keys(fields).length) throw new AtlasError("invalid", "Some values need mending.", { fields, change });
  return values;
}

/** What an error says of these fields. What it says of none of them has to be shown by itself. */
export function problemsIn(error: Error | null, { entries }: Section, change?: string): Texts | undefined {
  const { data } = FieldProblems.safeParse(error instanceof AtlasError && error.details);
  const isHere = data && data.change === change && entries.some(({ name }) => name in data.fields);
  return isHere ? data.fields : undefined;
}

interface FieldsProps {
  section: Section;
  edits: Texts;
  error: Error | null;
  /** In a card, the change that this section edits. */
  change?: string;
  onEdit(edits: Texts): void;
}

export function Fields({ section, edits, error, change, onEdit }: FieldsProps): ReactNode {
  const { record, entries, initial } = section;
  const ref = useRef<HTMLDivElement>(null);
  const [mended, setMended] = useState<{ after: Error | null; names: string[] }>();
  const mendedNames = mended?.after === error ? mended.names : [];
  useEffect(() => {
    if (error) ref.current?.querySelector<HTMLElement>("[aria-invalid]")?.focus();
  }, [error]);
  const texts = { ...initial, ...edits };
  const problems = problemsIn(error, section, change);
  function edit(name: string, text: string): void {
    if (problems?.[name] && !mendedNames.includes(name)) setMended({ after: error, names: [...mendedNames, name] });
    const { [name]: _was, ...others } = edits;
    onEdit(text === (initial[name] ?? "") ? others : { ...others, [name]: text });
  }
  return (
    <div ref={ref} className="form-fields">
      {entries.map((entry) => (
        <Input
          key={entry.name}
          {...{ record, entry, texts }}
          error={mendedNames.includes(entry.name) ? undefined : problems?.[entry.name]}
          onType={(text) => edit(entry.name, text)}
        />
      ))}
    </div>
  );
}
