import type { ReactNode } from 'react';

interface Props<Value> {
  label: string;
  options: readonly (readonly [Value, ReactNode])[];
  value: Value;
  onChange: (value: Value) => void;
}

/** One of a few choices, all in sight. */
export const Switch = <Value extends string>({ label, options, value, onChange }: Props<Value>) => (
  <fieldset className="switch" aria-label={label}>
    {options.map(([key, name]) => (
      <button key={key} type="button" aria-pressed={key === value} onClick={() => onChange(key)}>
        {name}
      </button>
    ))}
  </fieldset>
);
