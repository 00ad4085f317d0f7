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

interface Option {
  value: string;
  label: string;
}

interface SelectProps extends Labelled, ComponentProps<"select"> {
  options: (Option | { label: string; options: Option[] })[];
}

const optionsOf = (options: SelectProps["options"]): ReactNode =>
  options.map((one) =>
    "options" in one ? (
      <optgroup key={one.label} label={one.label}>
        {optionsOf(one.options)}
      </optgroup>
    ) : (
      <option key={one.value} value={one.value}>
        {one.label}
      </option>
    ),
  );

export function Select({ label, hideLabel, hint, error, options, ...select }: SelectProps): ReactNode {
  const control = (wiring: Wiring): ReactNode => (
    <select {...wiring} {...select}>
      {optionsOf(options)}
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
