// A game lives in its page's address. Those that are unfinished are written down, so that there is a way back.

import { capitalise, count } from '../../../src/wording.ts';
import { RowLink } from '../../shared/widgets/RowLink.tsx';
import { apiBase } from '../../shell/api.ts';
import { type Params, searchOf } from '../../shell/params.ts';

const key = (): string => `playing ${apiBase}`;

/** The one that was played last comes first. */
const unfinished = (): Params[] => JSON.parse(localStorage.getItem(key()) ?? '[]');

const without = (began: number): Params[] => unfinished().filter((game) => Number(game.began) !== began);

export const noteUnfinishedGame = (params: Params): void =>
  localStorage.setItem(key(), JSON.stringify([params, ...without(Number(params.began))]));

export const forgetUnfinishedGame = (began: number): void =>
  localStorage.setItem(key(), JSON.stringify(without(began)));

export function UnfinishedGames({ most }: { most?: number }) {
  const games = unfinished().slice(0, most);
  if (games.length === 0) return null;
  return (
    <div className="card rows">
      {games.map((game) => (
        <RowLink
          key={game.began}
          href={`/play${searchOf(game)}`}
          title="Go on with your game"
          note={`as ${capitalise(String(game.side))} against level ${game.level}, after ${count(Math.ceil(String(game.moves).split('-').length / 2), 'move')}`}
        />
      ))}
    </div>
  );
}
