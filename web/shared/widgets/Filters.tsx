import { type ReactNode, useState } from 'react';
import type { FilterEntry, FilterValues } from '../../../src/choices/filters.ts';
import { capitalise, listOf } from '../../../src/wording.ts';
import { PANEL_FILTERS, useParams } from '../../shell/params.ts';
import { Dialog } from './Dialog.tsx';
import { Choice, LiveField } from './Field.tsx';
import { filtersInWords } from './filter-words.ts';
import { Icon } from './Icon.tsx';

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

export interface FiltersProps {
  /** Without a player, the filters that need one are not offered. */
  hasPlayer?: boolean;
  among?: typeof PANEL_FILTERS;
  /** What the page does with games against computers unless it is told: figures leave them out, and a list does not. */
  computers?: FilterValues['computers'];
  /** The page's own fields. */
  more?: ReactNode;
}

const offeredBy = ({ hasPlayer = true, among = PANEL_FILTERS }: FiltersProps) =>
  among.filter(([, entry]) => hasPlayer || !entry.needsPlayer);

export function FiltersButton(props: FiltersProps) {
  const { params, change } = useParams();
  const [isOpen, setOpen] = useState(false);
  const { among = PANEL_FILTERS, computers = 'exclude', more } = props;
  const offered = offeredBy(props);
  const withheld = among.filter((filter) => !offered.includes(filter)).map(([, { label }]) => label.toLowerCase());
  const clear = () => change(Object.fromEntries(among.map(([name]) => [name, undefined])));
  function close() {
    // A field that is left hands in what was just typed.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    setOpen(false);
  }
  return (
    <>
      <button type="button" className="button filters-button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="filters" /> <span>Filters</span>
      </button>
      {isOpen && (
        <Dialog title="Which games?" onClose={close}>
          <div className="filter-fields">
            {more}
            {offered.map(([name, entry]) => (
              <FilterField key={name} name={name} entry={entry} usual={name === 'computers' ? computers : undefined} />
            ))}
          </div>
          {withheld.length > 0 && (
            <p className="quiet">{capitalise(listOf(withheld))} can be chosen only for one player's games.</p>
          )}
          <div className="row">
            <button type="button" aria-disabled={filtersInWords(params, offered).length === 0} onClick={clear}>
              Clear
            </button>
            <button type="button" className="primary grow" onClick={close}>
              Done
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Each filter that is on. A press takes it off. */
export function ChosenFilters(props: FiltersProps) {
  const { params, change } = useParams();
  const chosen = offeredBy(props).filter(([name]) => params[name]);
  if (chosen.length === 0) return null;
  return (
    <div className="row chosen-filters">
      {chosen.map((filter) => (
        <button key={filter[0]} type="button" className="button" onClick={() => change({ [filter[0]]: undefined })}>
          <span className="unseen">Take off the filter </span>
          {filtersInWords(params, [filter])} <Icon name="close" />
        </button>
      ))}
    </div>
  );
}
