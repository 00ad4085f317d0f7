import { type ComponentProps, type ReactNode, useId } from "react";

interface Labelled {
  label: string;
  /** The label is then for screen readers alone. */
  hideLabel?: boolean;
  hint?: string;
  error?: string;
}

type Wiring = Pick<ComponentProps<"input">, "id" | "aria-describedby" | "aria-invalid">;

function Frame({ label, hideLabel, hint, error, control }: Labelled & { control(wiring: Wiring): ReactNode }) {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? "sr-only" : undefined}>
        {label}
      </label>
      {control({ id, "aria-describedby": note && `${id}-note`, "aria-invalid": error ? true : undefined })}
      {note && (
        <p id={`${id}-note`} className={error ? "field-error" : "field-hint"}>
          {note}
        </p>
      )}
    </div>
  );
}

export function Field({ label, hideLabel, hint, error, ...input }: Labelled & ComponentProps<"input">): ReactNode {
  return <Frame {...{ label, hideLabel, hint, error }} control={(wiring) => <input {...wiring} {...input} />} />;
}

export function TextArea({ label, hideLabel, hint, error, ...area }: Labelled & ComponentProps<"textarea">): ReactNode {
  return <Frame {...{ label, hideLabel, hint, error }} control={(wiring) => <textarea {...wiring} {...area} />} />;
}

interface SelectProps extends Labelled, ComponentProps<"select"> {
  options: { value: string; label: string }[];
}

export function Select({ label, hideLabel, hint, error, options, ...select }: SelectProps): ReactNode {
  const control = (wiring: Wiring): ReactNode => (
    <select {...wiring} {...select}>
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
  return <Frame {...{ label, hideLabel, hint, error, control }} />;
}

export const Checkbox = ({ label, ...input }: { label: string } & ComponentProps<"input">): ReactNode => (
  <label className="checkbox">
    <input type="checkbox" {...input} />
    {label}
  </label>
);
