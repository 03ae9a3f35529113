import { type ReactNode, useState } from 'react';
import { SECTIONS, SETTING_ENTRIES, type SettingName, type Settings } from '../../../src/choices/settings.ts';
import { Choice, LiveField } from '../../shared/widgets/Field.tsx';
import { Page } from '../../shared/widgets/Page.tsx';
import { Switch } from '../../shared/widgets/Switch.tsx';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { api, isSample, useAction, useStatus } from '../../shell/api.ts';
import { useNames } from '../../shell/use-names.ts';
import { Backup } from './Backup.tsx';
import { applyLook, LOOKS, type Look, savedLook } from './look.ts';

type Value = Settings[SettingName];

function LookChoice({ look, label }: { look: Look; label: string }) {
  const [chosen, setChosen] = useState(() => savedLook(look));
  const change = (choice: string) => {
    applyLook(look, choice);
    setChosen(choice);
  };
  const shown = (choice: string, name: string) => (
    <>
      {look === 'board' && <i className="squares" data-board={choice} />}
      {name}
    </>
  );
  return (
    <div className="field">
      <span>{label}</span>
      <Switch
        label={label}
        options={Object.entries(LOOKS[look]).map(([choice, name]) => [choice, shown(choice, name)])}
        value={chosen}
        onChange={change}
      />
    </div>
  );
}

function You() {
  const names = useNames().data;
  const save = useAction(api.settings);
  if (isSample || !names?.usual || names.players.length < 2) return null;
  const options = names.players.map(({ name }) => [name, name] as const);
  return (
    <section className="card stack">
      <h2>You</h2>
      <Choice
        label="Whose games Pawnprint opens on"
        options={names.isGuess ? [['', 'Choose a player'], ...options] : options}
        value={names.isGuess ? '' : names.usual}
        onChange={(player) => player && save.mutate({ json: { player } })}
      />
      <ErrorNote error={save.error} />
    </section>
  );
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
    <Page narrow title="Settings" under="/" lead="Changes are saved at once.">
      <ErrorNote error={save.error} />
      <section className="card stack">
        <h2>Look</h2>
        <LookChoice look="board" label="Board" />
        <LookChoice look="theme" label="Theme" />
      </section>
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
        </section>
      ))}
      <You />
      {!isSample && <Backup />}
      {children}
    </Page>
  );
}
