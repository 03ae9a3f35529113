import { COLORS } from 'chessops/types';
import { useState } from 'react';
import { parseTypedDate } from '../../src/chess/date.ts';
import { OUTCOMES } from '../../src/chess/game.ts';
import { SPEEDS } from '../../src/chess/time-control.ts';
import { capitalise } from '../../src/wording.ts';
import { FILTER_KEYS, useParams } from '../shell/params.ts';
import { Choice, LiveField } from './Field.tsx';

const named = (values: readonly string[]) => values.map((value) => [value, capitalise(value)] as const);

export function Filters() {
  const { params, change } = useParams();
  const active = FILTER_KEYS.filter((key) => params[key]).length;
  const [startsOpen] = useState(active > 0);
  const choice = (key: string, label: string, options: (readonly [string, string])[]) => (
    <Choice
      label={label}
      value={params[key] ?? ''}
      options={[['', 'Any'], ...options]}
      onChange={(value) => change({ [key]: value })}
    />
  );
  const date = (key: string, label: string) => (
    <LiveField
      label={label}
      type="date"
      value={params[key] ?? ''}
      onSettle={(text) => change({ [key]: parseTypedDate(text) })}
    />
  );
  return (
    <details className="filters" open={startsOpen}>
      <summary>Filters{active > 0 && ` (${active} on)`}</summary>
      <div className="row fields">
        {date('since', 'From')}
        {date('until', 'To')}
        {choice('speed', 'Time control', named(SPEEDS))}
        {choice('color', 'Colour', named(COLORS))}
        {choice('result', 'Result', named(OUTCOMES))}
        {choice('rated', 'Rated', [
          ['true', 'Rated'],
          ['false', 'Casual'],
        ])}
        <LiveField label="Opening" value={params.opening ?? ''} onSettle={(opening) => change({ opening })} />
        <LiveField
          label="Last games"
          type="number"
          min={1}
          value={params.last ?? ''}
          onSettle={(text) => change({ last: Number(text) >= 1 ? Math.floor(Number(text)) : undefined })}
        />
        <button
          type="button"
          disabled={active === 0}
          onClick={() => change(Object.fromEntries(FILTER_KEYS.map((key) => [key, undefined])))}
        >
          Clear
        </button>
      </div>
    </details>
  );
}
