// The positions of a repertoire that want a decision, an answer or another look.

import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Color } from '../../../src/chess/game.ts';
import type { Person } from '../../../src/explain/person.ts';
import { treeListId } from '../../../src/openings/list-ids.ts';
import type { Lapse } from '../../../src/openings/repertoire/departures.ts';
import type { Gap } from '../../../src/openings/repertoire/gaps.ts';
import { gapInWords, lapseInWords, moveAfter, waverInWords } from '../../../src/openings/repertoire/words.ts';
import { lineInWords } from '../../../src/openings/words.ts';
import { count } from '../../../src/wording.ts';
import { Board } from '../../shared/board/Board.tsx';
import { arrow, type Shape } from '../../shared/board/shapes.ts';
import { Confirm } from '../../shared/widgets/Confirm.tsx';
import { Prose } from '../../shared/widgets/Prose.tsx';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { type Params, useParams } from '../../shell/params.ts';
import { endOf, ucisOf } from '../line.ts';
import { editPath, GamesLink } from '../links.tsx';
import { Suggestion, useSuggestion } from './Suggestion.tsx';
import { useEdit } from './use-edit.ts';

export interface Whose {
  color: Color;
  person: Person;
  /** The filters that give the recent games. */
  under: Params;
}

interface CardProps {
  of: { line: string[]; opening: string | null };
  color: Color;
  shapes: Shape[];
  children: ReactNode;
}

function PositionCard({ of: { line, opening }, color, shapes, children }: CardProps) {
  const href = editPath(line, { ...useParams().filters, color });
  return (
    <article className="card tree-card">
      <Link href={href} className="thumbnail" tabIndex={-1} aria-hidden="true">
        <Board small {...endOf(ucisOf(line))} orientation={color} shapes={shapes} />
      </Link>
      <header>
        <h3>
          <Link href={href}>
            <Prose>{lineInWords(line) || 'The first move'}</Prose>
          </Link>
        </h3>
        <p className="quiet">{opening}</p>
      </header>
      <div className="stack">{children}</div>
    </article>
  );
}

export function GapCard({ gap, color, person, under }: Whose & { gap: Gap }) {
  const [{ line, fen, games }, { filters }] = [gap, useParams()];
  const read = useSuggestion(line);
  return (
    <PositionCard of={gap} color={color} shapes={arrow('better', read.data?.suggestion?.uci)}>
      <p>
        <Prose>{gapInWords(gap, person)}</Prose>{' '}
        {games > 0 && (
          <GamesLink games={games} list={treeListId(fen)} under={under}>
            {count(games, 'game')} got here
          </GamesLink>
        )}
      </p>
      <Suggestion {...{ line, color, person, read }}>
        <Link className="button" href={editPath(line, { ...filters, color })}>
          Choose on the board
        </Link>
      </Suggestion>
    </PositionCard>
  );
}

/** `onSwitched` is given the line with the other move, once that has been taken. */
export function WaverCard({
  lapse,
  color,
  person,
  onSwitched,
}: Whose & { lapse: Lapse; onSwitched(line: string[]): void }) {
  const [{ line, own, other }, { edit, isPending, error }] = [lapse, useEdit(color)];
  const [switched, kept, taken] = [[...line, other.san], moveAfter(line, own.san), moveAfter(line, other.san)];
  return (
    <PositionCard of={lapse} color={color} shapes={[...arrow('usual', own.uci), ...arrow('usual', other.uci)]}>
      <p>
        <Prose>{waverInWords(lapse, person)}</Prose>
      </p>
      <div className="row">
        <button type="button" disabled={isPending} onClick={() => edit('add', [...line, own.san])}>
          Keep {kept}
        </button>
        <Confirm
          isHarmless
          question={`Switch to ${taken}?`}
          detail={`${kept} and its lines leave the repertoire, unless they have been edited. The lines after ${taken} are taken from the games.`}
          verb="Switch"
          onConfirm={() => edit('switch', switched, () => onSwitched(switched))}
        >
          Switch to {taken}
        </Confirm>
      </div>
      <ErrorNote error={error} />
    </PositionCard>
  );
}

export function LapseCard({ lapse, color, person, under }: Whose & { lapse: Lapse }) {
  const { own, other, left, list } = lapse;
  return (
    <PositionCard of={lapse} color={color} shapes={[...arrow('played', other.uci), ...arrow('better', own.uci)]}>
      <p>
        <Prose>{lapseInWords(lapse, person)}</Prose>{' '}
        <GamesLink games={left} list={list} under={under}>
          See {count(left, 'game')}
        </GamesLink>
      </p>
    </PositionCard>
  );
}
