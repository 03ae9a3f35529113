import { type ReactNode, useState } from 'react';
import type { Effort } from '../../src/chess/evaluation.ts';
import type { Scale } from '../../src/grading/labels.ts';
import { useAction, useStatus } from '../shell/api.ts';
import { Choice, LiveField } from '../widgets/Field.tsx';
import { ErrorNote, Page } from '../widgets/states.tsx';
import { applyTheme, savedTheme } from './theme.ts';

const EFFORTS: Record<Effort, string> = {
  quick: 'Quick',
  standard: 'Standard: about ten times as long',
  deep: 'Deep: about forty times as long',
};
const SCALES: Record<Scale, string> = {
  centipawn: "Centipawns: Pawnprint's five labels",
  lichess: 'Winning chances, as on Lichess',
};
const THEMES = { system: 'As the system', light: 'Light', dark: 'Dark' };

const Setting = ({ children, help }: { children: ReactNode; help?: string }) => (
  <div>
    {children}
    <p className="quiet">{help}</p>
  </div>
);

export function SettingsPage() {
  const status = useStatus().data;
  const save = useAction('settings');
  const [theme, setTheme] = useState(savedTheme);
  if (!status) return null;
  const { effort, workers, scale, contact } = status.settings;
  const counts = Array.from({ length: Math.max(status.cores, workers) }, (_, index) => String(index + 1));
  const changeTheme = (chosen: string) => {
    applyTheme(chosen);
    setTheme(chosen);
  };
  return (
    <Page narrow title="Settings" lead="Changes are saved at once.">
      <ErrorNote error={save.error} />
      <section className="card stack">
        <h2>Analysis</h2>
        <Setting help="Every game gets a quick pass first, and is then refined to this effort.">
          <Choice
            label="Effort"
            options={Object.entries(EFFORTS)}
            value={effort}
            onChange={(value) => save.mutate({ effort: value })}
          />
        </Setting>
        <Setting help="One for each core is fastest. Results are the same with any number.">
          <Choice
            label="Engines at once"
            options={counts.map((value) => [value, value])}
            value={String(workers)}
            onChange={(value) => save.mutate({ workers: Number(value) })}
          />
        </Setting>
      </section>
      <section className="card stack">
        <h2>Display</h2>
        <Setting help="Both scales come from the same scores, so switching needs no new analysis.">
          <Choice
            label="Scale"
            options={Object.entries(SCALES)}
            value={scale}
            onChange={(value) => save.mutate({ scale: value })}
          />
        </Setting>
        <Choice label="Theme" options={Object.entries(THEMES)} value={theme} onChange={changeTheme} />
      </section>
      <section className="card stack">
        <h2>Sync</h2>
        <Setting help="Chess.com may refuse programs that give no way to reach their user. It is sent only to the site you sync with.">
          <LiveField
            label="Contact, such as your email address"
            value={contact}
            onSettle={(text) => save.mutate({ contact: text })}
          />
        </Setting>
      </section>
    </Page>
  );
}
