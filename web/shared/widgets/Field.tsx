import { type InputHTMLAttributes, useEffect, useEffectEvent, useState } from 'react';
import { at } from '../../../src/at.ts';

type InputProps = InputHTMLAttributes<HTMLInputElement> & { label: string };

const TYPING_PAUSE_MS = 350;

/** Nearly all that is typed here is a name or a move, which a phone must not correct. */
export const AS_TYPED = { autoComplete: 'off', autoCorrect: 'off', autoCapitalize: 'off', spellCheck: false } as const;

export const Field = ({ label, ...input }: InputProps) => (
  <label className="field grow">
    <span>{label}</span>
    <input {...AS_TYPED} {...input} />
  </label>
);

/** Reports its text once typing pauses. */
export function LiveField({
  value,
  onSettle,
  ...input
}: InputProps & { value: string; onSettle: (text: string) => void }) {
  const [draft, setDraft] = useState<string | null>(null);
  const settle = useEffectEvent(onSettle);
  useEffect(() => {
    if (draft === null) return;
    const timer = setTimeout(() => settle(draft), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  const leave = () => {
    if (draft !== null && draft !== value) onSettle(draft);
    setDraft(null);
  };
  return <Field {...input} value={draft ?? value} onChange={(event) => setDraft(event.target.value)} onBlur={leave} />;
}

interface ChoiceProps<Value> {
  label: string;
  options: readonly (readonly [Value, string])[];
  value: Value;
  onChange: (value: Value) => void;
}

export const Choice = <Value extends string | number | boolean>({
  label,
  options,
  value,
  onChange,
}: ChoiceProps<Value>) => (
  <label className="field">
    <span>{label}</span>
    <select value={String(value)} onChange={({ target }) => onChange(at(options, target.selectedIndex)[0])}>
      {options.map(([key, name]) => (
        <option key={String(key)} value={String(key)}>
          {name}
        </option>
      ))}
    </select>
  </label>
);
