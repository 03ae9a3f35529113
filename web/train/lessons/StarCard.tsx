import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { startPosition } from '../../../src/chess/position.ts';
import { type Star, starAnswerOf, starOrigin, taskOf } from '../../../src/practice/lesson.ts';
import { Board } from '../../shared/board/Board.tsx';
import { arrow } from '../../shared/board/shapes.ts';
import { useParams } from '../../shell/params.ts';
import { AnswerDoubt } from './AnswerDoubt.tsx';

interface Props {
  star: Star;
  /** Its place in a lesson, from 1. */
  number?: number;
  /** The names of the lessons that it is in. */
  lessons?: string[];
  /** The buttons. */
  children: ReactNode;
}

export function StarCard({ star, number, lessons = [], children }: Props) {
  const { to } = useParams();
  const { fen, source, note } = star;
  const answer = starAnswerOf(star);
  return (
    <li className="card star-card">
      <Board small fen={fen} orientation={startPosition(fen).turn} shapes={arrow('better', star.answer)} />
      <div className="star-text">
        <h3>
          {number && `${number}. `}
          {taskOf(star)}
        </h3>
        {answer && <p>Answer: {answer}</p>}
        {note && <p>{note}</p>}
        {source && (
          <p className="quiet">
            {source.isDeleted ? (
              `${starOrigin(star)}. The game has been deleted.`
            ) : (
              <Link href={to(`/games/${source.gameId}`, { ply: source.ply, line: source.sideLine?.join('-') })}>
                {starOrigin(star)}
              </Link>
            )}
          </p>
        )}
        {lessons.length > 0 && <p className="quiet">In {lessons.join(' · ')}</p>}
        {star.answer && <AnswerDoubt fen={fen} move={star.answer} />}
      </div>
      <div className="row">{children}</div>
    </li>
  );
}
