import { useState } from 'react';
import type { FilterEntry } from '../../src/choices/filters.ts';
import { capitalise } from '../../src/wording.ts';
import { PANEL_FILTERS, type Params, useParams } from '../shell/params.ts';
import { Choice, LiveField } from '../widgets/Field.tsx';

const OTHERS = PANEL_FILTERS.filter(([name]) => name !== 'color');

export const OTHERS_OFF: Params = Object.fromEntries(OTHERS.map(([name]) => [name, undefined]));

export const countOthersOn = (params: Params): number => OTHERS.filter(([name]) => params[name]).length;

function menuFor(entry: FilterEntry): [string, string][] | undefined {
  if ('choices' in entry) return entry.choices.map((value) => [value, capitalise(value)]);
  return 'no' in entry ? Object.entries({ true: entry.label, false: entry.no.label }) : undefined;
}

function FilterField({ name, entry }: { name: string; entry: FilterEntry }) {
  const { params, change } = useParams();
  const field = { label: entry.label, value: params[name] ?? '' };
  const set = (text: string) => change({ [name]: entry.control === 'date' && !entry.parse(text) ? undefined : text });
  const menu = menuFor(entry);
  if (menu) return <Choice {...field} options={[['', 'Any'], ...menu]} onChange={set} />;
  return <LiveField {...field} type={entry.control} min={entry.control === 'number' ? 1 : undefined} onSettle={set} />;
}

/** The filters of a page that has a switch for the colour. */
export function OtherFilters() {
  const { params, change } = useParams();
  const active = countOthersOn(params);
  const [startsOpen] = useState(active > 0);
  return (
    <details className="filters" open={startsOpen}>
      <summary>Filters{active > 0 && ` (${active} on)`}</summary>
      <div className="row fields">
        {OTHERS.map(([name, entry]) => (
          <FilterField key={name} name={name} entry={entry} />
        ))}
        <button type="button" disabled={active === 0} onClick={() => change(OTHERS_OFF)}>
          Clear
        </button>
      </div>
    </details>
  );
}
