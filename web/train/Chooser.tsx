import { useState } from 'react';
import { LENGTHS, USUAL_LENGTH } from '../../src/training/sitting.ts';
import { isTheme } from '../../src/training/themes.ts';
import { figure } from '../../src/wording.ts';
import { api, useRead } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { Choice } from '../widgets/Field.tsx';
import { ErrorNote } from '../widgets/states.tsx';
import { useBegin } from './use-sitting.ts';

export function Chooser({ onBegun }: { onBegun: () => void }) {
  const { whose, params } = useParams();
  const [theme, setTheme] = useState(params.theme ?? '');
  const [length, setLength] = useState(Number(params.length ?? USUAL_LENGTH));
  const record = useRead(api.practice.record, { query: whose });
  const begin = useBegin();
  const themes = (record.data?.themes ?? []).flatMap(({ theme: name, title, positions }) =>
    isTheme(name) && positions > 0 ? [[name, `${title} (${figure(positions)})`] as const] : [],
  );
  const scope = { ...whose, theme: theme || undefined, length: length === USUAL_LENGTH ? undefined : String(length) };
  return (
    <div className="card stack chooser">
      <div className="row fields">
        <Choice
          label="Theme"
          options={[['', 'A mix of what matters most'], ...themes]}
          value={theme}
          onChange={setTheme}
        />
        <Choice
          label="Length"
          options={LENGTHS.map((each) => [each, `${each} positions`] as const)}
          value={length}
          onChange={setLength}
        />
        <button
          type="button"
          className="primary"
          disabled={begin.isPending}
          onClick={() => begin.mutate(scope, { onSuccess: onBegun })}
        >
          Start
        </button>
      </div>
      <ErrorNote error={begin.error ?? record.error} />
    </div>
  );
}
