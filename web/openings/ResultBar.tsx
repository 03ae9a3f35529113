import { partOfList } from '../../src/openings/list-ids.ts';
import type { Results } from '../../src/openings/tree.ts';
import type { Params } from '../shell/params.ts';
import { GamesLink } from './links.tsx';

export const OUTCOME_PARTS = [
  { part: 'win', field: 'wins', verb: 'won' },
  { part: 'draw', field: 'draws', verb: 'drawn' },
  { part: 'loss', field: 'losses', verb: 'lost' },
] as const;

export const RESULTS_HEADING = 'Won, drawn, lost';

export function ResultBar({ of, under }: { of: Results & { list: string }; under: Params }) {
  if (of.score === null) return <span className="quiet">Unfinished</span>;
  return (
    <span className="tree-bar">
      {OUTCOME_PARTS.filter(({ field }) => of[field] > 0).map(({ part, field }) => (
        <span key={part} className={`tree-${part}`} style={{ flexGrow: of[field] }}>
          <GamesLink games={of[field]} list={partOfList(of.list, part)} under={under} noun={part} />
        </span>
      ))}
    </span>
  );
}
