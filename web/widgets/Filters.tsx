import { useState } from 'react';
import type { FilterEntry } from '../../src/choices/filters.ts';
import { capitalise } from '../../src/wording.ts';
import { PANEL_FILTERS, useParams } from '../shell/params.ts';
import { Choice, LiveField } from './Field.tsx';

function menuFor(entry: FilterEntry): [string, string][] | undefined {
  if ('choices' in entry) return entry.choices.map((value) => [value, capitalise(value)]);
  return 'no' in entry ? Object.entries({ true: entry.label, false: entry.no.label }) : undefined;
}

function FilterField({ name, entry }: { name: string; entry: FilterEntry }) {
  const { params, change } = useParams();
  const field = { label: entry.label, value: params[name] ?? '' };
  // A date that is still being typed is no fault. Any other odd value gets the route's explanation.
  const set = (text: string) => change({ [name]: entry.control === 'date' && !entry.parse(text) ? undefined : text });
  const menu = menuFor(entry);
  if (menu) return <Choice {...field} options={[['', 'Any'], ...menu]} onChange={set} />;
  return <LiveField {...field} type={entry.control} min={entry.control === 'number' ? 1 : undefined} onSettle={set} />;
}

export function Filters() {
  const { params, change } = useParams();
  const active = PANEL_FILTERS.filter(([name]) => params[name]).length;
  const [startsOpen] = useState(active > 0);
  return (
    <details className="filters" open={startsOpen}>
      <summary>Filters{active > 0 && ` (${active} on)`}</summary>
      <div className="row fields">
        {PANEL_FILTERS.map(([name, entry]) => (
          <FilterField key={name} name={name} entry={entry} />
        ))}
        <button
          type="button"
          disabled={active === 0}
          onClick={() => change(Object.fromEntries(PANEL_FILTERS.map(([name]) => [name, undefined])))}
        >
          Clear
        </button>
      </div>
    </details>
  );
}
