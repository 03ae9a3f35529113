import { type ReactNode, useState } from 'react';
import { SECTIONS, SETTING_ENTRIES, type SettingName, type Settings } from '../../../src/choices/settings.ts';
import { Choice, LiveField } from '../../shared/widgets/Field.tsx';
import { ErrorNote, Page } from '../../shared/widgets/states.tsx';
import { api, isSample, useAction, useStatus } from '../../shell/api.ts';
import { Backup } from './Backup.tsx';
import { applyTheme, savedTheme } from './theme.ts';

type Value = Settings[SettingName];

const THEMES = { system: 'As the system', light: 'Light', dark: 'Dark' };

function Theme() {
  const [theme, setTheme] = useState(savedTheme);
  const change = (chosen: string) => {
    applyTheme(chosen);
    setTheme(chosen);
  };
  return <Choice label="Theme" options={Object.entries(THEMES)} value={theme} onChange={change} />;
}

interface Props {
  label: string;
  value: Value;
  choices: [Value, string][] | undefined;
  onChange: (value: Value) => void;
}

function SettingField({ label, value, choices, onChange }: Props) {
  if (!choices) return <LiveField label={label} value={String(value)} onSettle={onChange} />;
  // The value may have been set on a machine with more cores.
  const isOffered = choices.some(([each]) => each === value);
  return (
    <Choice
      label={label}
      options={isOffered ? choices : [...choices, [value, String(value)]]}
      value={value}
      onChange={onChange}
    />
  );
}

/** `children` are the host's own. */
export function SettingsPage({ children }: { children: ReactNode }) {
  const status = useStatus().data;
  const save = useAction(api.settings);
  if (!status) return null;
  return (
    <Page narrow title="Settings" lead="Changes are saved at once.">
      <ErrorNote error={save.error} />
      {SECTIONS.map((section) => (
        <section key={section} className="card stack">
          <h2>{section}</h2>
          {SETTING_ENTRIES.map(
            ([name, { label, form }]) =>
              form?.section === section &&
              !status.unusedSettings.includes(name) && (
                <div key={name}>
                  <SettingField
                    label={label}
                    value={status.settings[name]}
                    choices={form.choices?.(status.cores)}
                    onChange={(value) => save.mutate({ json: { [name]: value } })}
                  />
                  <p className="quiet">{form.help}</p>
                </div>
              ),
          )}
          {section === 'Display' && <Theme />}
        </section>
      ))}
      {!isSample && <Backup />}
      {children}
    </Page>
  );
}
