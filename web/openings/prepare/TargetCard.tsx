import { useState } from 'react';
import { Link } from 'wouter';
import type { Color } from '../../../src/chess/game.ts';
import { describeScore } from '../../../src/chess/score.ts';
import { adviceAgainst, type Target } from '../../../src/openings/prepare/targets.ts';
import { lineInWords, symbolOf } from '../../../src/openings/words.ts';
import { count } from '../../../src/wording.ts';
import { Board } from '../../shared/board/Board.tsx';
import { LineButtons } from '../../shared/board/LineButtons.tsx';
import { arrow } from '../../shared/board/shapes.ts';
import { Reason, useChecking } from '../../shared/coaching/Checked.tsx';
import { LabelTag } from '../../shared/widgets/LabelTag.tsx';
import { Prose } from '../../shared/widgets/Prose.tsx';
import { type Params, searchOf } from '../../shell/params.ts';
import { endOf, ucisOf } from '../line.ts';
import { GamesLink, treePath } from '../links.tsx';
import { listBefore } from './Outline.tsx';

interface Props {
  target: Target;
  /** The player's. */
  color: Color;
  theirs: Params;
  /** Null if nobody is preparing. */
  mine: Params | null;
}

export function TargetCard({ target: given, color, theirs, mine }: Props) {
  const {
    ref,
    state,
    advice: [advice],
  } = useChecking([given]);
  const target = { ...given, ...(advice && adviceAgainst(given, advice)) };
  // Until it is checked, the quick line only takes up the room of the answer.
  const reply = state === 'failed' ? [] : target.reply;
  const { line, label, games, of, ownGames } = target;
  /** How many moves of the answer are on the board. */
  const [step, setStep] = useState(0);
  const ucis = ucisOf([...line, ...reply]);
  const before = listBefore(line);
  return (
    <article ref={ref} className="card tree-card prepare-target">
      <div>
        <Board
          small
          {...endOf(ucis.slice(0, line.length + step))}
          orientation={color}
          label={step === 0 ? label : undefined}
          shapes={step === 0 && target.isChecked ? arrow('reply', target.replyUci) : []}
        />
      </div>
      <header>
        <h3>
          <Prose>{lineInWords(line) + symbolOf(label)}</Prose>
        </h3>
        <p className="quiet">{target.opening}</p>
        <p>
          <LabelTag label={label} /> {!target.isCurrent && <span className="chip">Has stopped</span>}
        </p>
      </header>
      <div className="stack">
        {reply.length > 0 && (
          <p className={target.isChecked ? 'prepare-answer' : 'prepare-answer awaited'}>
            <b>Answer</b>{' '}
            <LineButtons
              fen={target.fen}
              line={ucis.slice(line.length)}
              step={step}
              onPick={(picked) => setStep(picked === step ? 0 : picked)}
            />{' '}
            <span className="quiet">The engine's verdict: {describeScore(target.eval)}.</span>
          </p>
        )}
        <p>
          <Reason state={state}>{target.why}</Reason>
        </p>
        <p>
          <Prose>{target.summary}</Prose>
        </p>
        <p className="row tree-links">
          <Link href={`/games/${target.gameId}${searchOf({ player: theirs.player, ply: target.ply + 1 })}`}>
            See it in a game
          </Link>
          <Link href={treePath(line, theirs)}>Their tree</Link>
          <GamesLink games={games} list={target.list} under={theirs}>
            {count(games, 'game')} with {line.at(-1)}
          </GamesLink>
          {of > games && (
            <GamesLink games={of} list={before} under={theirs}>
              All {count(of, 'game')}
            </GamesLink>
          )}
          {mine && ownGames > 0 && (
            <GamesLink games={ownGames} list={before} under={mine}>
              Your {count(ownGames, 'game')}
            </GamesLink>
          )}
        </p>
      </div>
    </article>
  );
}
