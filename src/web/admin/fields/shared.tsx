import type { ReactNode } from "react";
import type { OwnField, OwnType } from "../../../contracts/own.ts";
import { Field } from "../../ui/field.tsx";
import { Badge } from "../../ui/notice.tsx";

export const Name = ({ item: { label, hidden } }: { item: OwnField | OwnType }): ReactNode => (
  <>
    {label} {hidden && <Badge>Hidden</Badge>}
  </>
);

interface Typed {
  value: string;
  onChange(value: string): void;
}

export const LabelInput = ({ onChange, ...input }: Typed & { label: string; hint?: string }): ReactNode => (
  <Field
    required
    pattern=".*\S.*"
    maxLength={100}
    autoComplete="off"
    onChange={({ target }) => onChange(target.value)}
    {...input}
  />
);

export const WordsInput = ({ value, onChange }: Typed): ReactNode => (
  <Field
    label="Other words"
    hint="Up to 20 other ways to say it, with commas between."
    autoComplete="off"
    value={value}
    onChange={({ target }) => onChange(target.value)}
  />
);

export const renameHint = (was: string | undefined, now: string): string | undefined =>
  was && was !== now.trim() ? `Files that still say “${was}” will match.` : undefined;
