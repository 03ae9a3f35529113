import { Link } from 'wouter';
import type { Color } from '../../src/chess/game.ts';
import { isError } from '../../src/grading/labels.ts';
import { listIdOf } from '../../src/patterns/openings/list-ids.ts';
import { lineInWords } from '../../src/patterns/openings/words.ts';
import type { Meeting, Who } from '../../src/patterns/prepare/meetings.ts';
import { count } from '../../src/wording.ts';
import { Board } from '../board/Board.tsx';
import { arrow } from '../board/shapes.ts';
import { endOf, ucisOf } from '../openings/line.ts';
import { GamesLink, treePath } from '../openings/links.tsx';
import type { Params } from '../shell/params.ts';

const SIDES = [
  ['player', 'Your'],
  ['opponent', 'Their'],
] as const;

interface Props {
  meeting: Meeting;
  /** The player's. */
  color: Color;
  under: Record<Who, Params>;
}

export function MeetingCard({ meeting, color, under }: Props) {
  const { line, fen, list, parting } = meeting;
  const shapes = arrow(parting?.label && isError(parting.label) ? 'played' : 'usual', parting?.uci);
  return (
    <article className="card tree-card">
      <div>
        <Board small {...endOf(ucisOf(line))} orientation={color} shapes={shapes} />
      </div>
      <header>
        <h3>{lineInWords(line) || 'From the first move'}</h3>
        <p className="quiet">{meeting.opening}</p>
      </header>
      <div className="stack">
        <p>{meeting.summary}</p>
        <div>
          {SIDES.map(([who, Whose]) => (
            <p key={who} className="row tree-links">
              <Link href={treePath(line, under[who])}>{Whose} tree</Link>
              <GamesLink games={meeting[who].games} list={list} under={under[who]}>
                {Whose} {count(meeting[who].games, 'game')}
              </GamesLink>
              {parting?.by === who && (
                <GamesLink games={parting.games} list={listIdOf(fen, parting.uci)} under={under[who]}>
                  {parting.games} with {parting.san}
                </GamesLink>
              )}
            </p>
          ))}
        </div>
      </div>
    </article>
  );
}
