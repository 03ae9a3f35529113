import { useState } from 'react';
import type { FilterEntry } from '../../src/choices/filters.ts';
import { capitalise } from '../../src/wording.ts';
import { PANEL_FILTERS, useParams } from '../shell/params.ts';
import { Choice, LiveField } from './Field.tsx';
import { filtersInWords } from './filter-words.ts';

function menuFor(entry: FilterEntry): [string, string][] | undefined {
  if ('choices' in entry) return entry.choices.map((value) => [value, entry.names?.[value] ?? capitalise(value)]);
  return 'no' in entry ? Object.entries({ true: entry.label, false: entry.no.label }) : undefined;
}

function FilterField({ name, entry }: { name: string; entry: FilterEntry }) {
  const { params, change } = useParams();
  const field = { label: entry.label, value: params[name] ?? '' };
  // A date that is still being typed is no fault. Any other odd value gets the route's explanation.
  const set = (text: string) => change({ [name]: entry.control === 'date' && !entry.parse(text) ? undefined : text });
  const menu = menuFor(entry);
  if (!menu)
    return (
      <LiveField {...field} type={entry.control} min={entry.control === 'number' ? 1 : undefined} onSettle={set} />
    );
  const options: [string, string][] = [['', entry.unset ?? 'Any'], ...menu];
  // An address can name several time controls, which would otherwise show as "Any".
  if (!options.some(([value]) => value === field.value)) options.push([field.value, field.value]);
  return <Choice {...field} options={options} onChange={set} />;
}

/** Without a player, the filters that need one are not offered. */
export function Filters({
  hasPlayer = true,
  among = PANEL_FILTERS,
}: {
  hasPlayer?: boolean;
  among?: typeof PANEL_FILTERS;
}) {
  const { params, change } = useParams();
  const clear = () => change(Object.fromEntries(among.map(([name]) => [name, undefined])));
  const offered = among.filter(([, entry]) => hasPlayer || !entry.needsPlayer);
  const active = filtersInWords(params, offered);
  const [startsOpen] = useState(active.length > 0);
  const isOpen = params.panel ? params.panel === 'open' : startsOpen;
  return (
    <details
      className="filters"
      open={isOpen}
      onToggle={({ currentTarget: { open } }) =>
        open !== isOpen && change({ panel: open ? 'open' : 'shut', offset: params.offset })
      }
    >
      <summary>
        Filters{active.length > 0 && ` (${active.length} on)`}
        {!isOpen && active.length > 0 && <span className="filters-on"> {active.join(' · ')}</span>}
      </summary>
      <div className="row fields">
        {offered.map(([name, entry]) => (
          <FilterField key={name} name={name} entry={entry} />
        ))}
        <button type="button" disabled={active.length === 0} onClick={clear}>
          Clear
        </button>
      </div>
      {!hasPlayer && <p className="quiet">Colour and result can be chosen only for one player's games.</p>}
    </details>
  );
}
