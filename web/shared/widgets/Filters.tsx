import { useState } from 'react';
import type { FilterEntry, FilterValues } from '../../../src/choices/filters.ts';
import { capitalise, listOf } from '../../../src/wording.ts';
import { PANEL_FILTERS, useParams } from '../../shell/params.ts';
import { Choice, LiveField } from './Field.tsx';
import { filtersInWords } from './filter-words.ts';

function menuFor(entry: FilterEntry): [string, string][] | undefined {
  if ('choices' in entry) return entry.choices.map((value) => [value, entry.names?.[value] ?? capitalise(value)]);
  return 'no' in entry ? Object.entries({ true: entry.label, false: entry.no.label }) : undefined;
}

/** `usual` is the choice that the page goes by when none is made. */
function FilterField({ name, entry, usual = '' }: { name: string; entry: FilterEntry; usual?: string }) {
  const { params, change } = useParams();
  const field = { label: entry.label, value: params[name] ?? usual };
  // A date that is still being typed is no fault. Any other odd value gets the route's explanation.
  const isNone = (text: string) => text === usual || (entry.control === 'date' && !entry.parse(text));
  const set = (text: string) => change({ [name]: isNone(text) ? undefined : text });
  const menu = menuFor(entry);
  if (!menu)
    return (
      <LiveField
        {...field}
        type={entry.control}
        min={entry.control === 'number' ? entry.least : undefined}
        onSettle={set}
      />
    );
  const options: [string, string][] = usual ? menu : [['', 'Any'], ...menu];
  // An address can name several time controls, which would otherwise show as "Any".
  if (!options.some(([value]) => value === field.value)) options.push([field.value, field.value]);
  return <Choice {...field} options={options} onChange={set} />;
}

interface FiltersProps {
  /** Without a player, the filters that need one are not offered. */
  hasPlayer?: boolean;
  among?: typeof PANEL_FILTERS;
  /** What the page does with games against computers unless it is told: figures leave them out, and a list does not. */
  computers?: FilterValues['computers'];
}

export function Filters({ hasPlayer = true, among = PANEL_FILTERS, computers = 'exclude' }: FiltersProps) {
  const { params, change } = useParams();
  const clear = () => change(Object.fromEntries(among.map(([name]) => [name, undefined])));
  const offered = among.filter(([, entry]) => hasPlayer || !entry.needsPlayer);
  const withheld = among.filter((filter) => !offered.includes(filter)).map(([, { label }]) => label.toLowerCase());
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
          <FilterField key={name} name={name} entry={entry} usual={name === 'computers' ? computers : undefined} />
        ))}
        <button type="button" disabled={active.length === 0} onClick={clear}>
          Clear
        </button>
      </div>
      {withheld.length > 0 && (
        <p className="quiet">{capitalise(listOf(withheld))} can be chosen only for one player's games.</p>
      )}
    </details>
  );
}
