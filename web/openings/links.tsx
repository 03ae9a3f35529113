import type { MouseEvent, ReactNode } from 'react';
import { Link } from 'wouter';
import { count, figure } from '../../src/wording.ts';
import { gamesPath } from '../shared/coaching/ListLink.tsx';
import { type Params, searchOf } from '../shell/params.ts';

interface Props {
  games: number;
  list: string;
  /** The player, the colour and the filters that the count was made under. */
  under: Params;
  /** What is counted, for a number that stands by itself. */
  noun?: string;
  children?: ReactNode;
}

export const treePath = (sans: readonly string[], under: Params): string =>
  `/openings${searchOf({ ...under, moves: sans.join(' ') })}`;

/** The same, for changing the repertoire there. A phone then has that right under the board. */
export const editPath = (sans: readonly string[], under: Params): string => treePath(sans, { ...under, edit: 'true' });

/** A count of the tree, which opens its games. */
export function GamesLink({ games, list, under, noun, children = figure(games) }: Props) {
  if (games === 0) return children;
  const name = noun && count(games, noun);
  return (
    <Link className="tree-count" href={gamesPath(list, under)} aria-label={name} title={name}>
      {children}
    </Link>
  );
}

function swallow(event: MouseEvent) {
  event.preventDefault();
  event.stopPropagation();
}

/** For what stays in sight until the next answer comes. `inert` would drop the keyboard's focus. */
export const heldWhile = (isStale: boolean) => ({
  'aria-busy': isStale,
  onClickCapture: isStale ? swallow : undefined,
});
