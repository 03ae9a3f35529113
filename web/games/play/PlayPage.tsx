import { useMutation, useQuery } from '@tanstack/react-query';
import { opposite } from 'chessops/util';
import { useEffect, useEffectEvent, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { numbered, sanOf, turnOf } from '../../../src/chess/notation.ts';
import { positionAt } from '../../../src/chess/position.ts';
import { sleep } from '../../../src/pause.ts';
import { capitalise } from '../../../src/wording.ts';
import { Board } from '../../shared/board/Board.tsx';
import { MoveInput } from '../../shared/board/MoveInput.tsx';
import { materialAfter } from '../../shared/board/material.ts';
import { standingAfter } from '../../shared/board/standing.ts';
import { useMoveEntry } from '../../shared/board/use-move-entry.ts';
import { Choice } from '../../shared/widgets/Field.tsx';
import { Page } from '../../shared/widgets/Page.tsx';
import { Switch } from '../../shared/widgets/Switch.tsx';
import { Empty, ErrorNote } from '../../shared/widgets/states.tsx';
import { api, isSample, post, refreshAll, untilReachable, useRead } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { gameIn, OPPONENT_LEVELS, outcomeInWords, type PlayedGame, takenBack } from './game.ts';
import { PlayedMoves } from './PlayedMoves.tsx';
import { forgetUnfinishedGame, noteUnfinishedGame, UnfinishedGames } from './Unfinished.tsx';

/** An instant reply is hard to follow. */
const THINKING_MS = 600;
const SIDES = [
  ['white', 'Play White'],
  ['black', 'Play Black'],
] as const;

function useOpponent({ way, moves, level, began, turn, color, ending }: PlayedGame, onMove: (uci: string) => void) {
  const isDue = level !== undefined && began !== undefined && turn !== color && !ending;
  const json = isDue ? { fen: way.fen, moves: [...way.moves, ...moves], level, seed: began } : undefined;
  const { data, error, refetch } = useQuery({
    queryKey: ['reply', json],
    queryFn: async () => json && (await Promise.all([post(api.play.move, { json }), sleep(THINKING_MS)]))[0],
    enabled: isDue,
    gcTime: 0,
    refetchInterval: untilReachable,
  });
  const play = useEffectEvent(onMove);
  useEffect(() => {
    if (data?.move) play(data.move);
  }, [data]);
  return { error, retry: refetch };
}

function ReviewButton({ game: { start, moves, color, level = 0, began = 0, ending } }: { game: PlayedGame }) {
  const [{ player, to }, [, navigate]] = [useParams(), useLocation()];
  const json = {
    fen: start,
    moves,
    color,
    level,
    hasResigned: ending === 'resignation',
    at: new Date(began).toISOString(),
  };
  const keep = useMutation({
    mutationFn: () => post(api.play.keep, { query: { player }, json }),
    onSuccess({ gameId }) {
      forgetUnfinishedGame(began);
      navigate(to(`/games/${gameId}`));
    },
    onSettled: refreshAll,
  });
  if (isSample) return <p className="quiet">With your own games you can keep a game like this, and review it.</p>;
  return (
    <>
      <button
        type="button"
        className={ending ? 'primary' : undefined}
        disabled={keep.isPending}
        onClick={() => keep.mutate()}
      >
        {ending ? 'Review the game' : 'Stop and review'}
      </button>
      <ErrorNote error={keep.error} />
    </>
  );
}

function Setup({ game, own, onStart }: { game: PlayedGame; own: number | undefined; onStart: () => void }) {
  const { change } = useParams();
  const { way, color, level, turn, ending } = game;
  const [last, before] = [way.moves.at(-1), positionAt(way, way.moves.length - 1)];
  return (
    <>
      <div className="row spread play-actions">
        <h2>{ending ? 'The game is over here' : `${capitalise(turn)} to move`}</h2>
        {last && (
          <button type="button" onClick={() => change({ after: way.moves.slice(0, -1).join('-'), side: color })}>
            Undo {numbered(turnOf(before), sanOf(before, last))}
          </button>
        )}
      </div>
      <Switch label="Your side" options={SIDES} value={color} onChange={(side) => change({ side })} />
      <div className="row play-start">
        <Choice
          label="Opponent's level"
          options={OPPONENT_LEVELS.map((each) => [each, each === own ? `${each} (an even game)` : String(each)])}
          value={level ?? 0}
          onChange={(each) => change({ level: each })}
        />
        <button type="button" className="primary" disabled={Boolean(ending)} onClick={onStart}>
          Start
        </button>
      </div>
      <p className="quiet">
        The opponent plays like a person with that rapid rating on Lichess, errors and all. Your own rating may be on
        another scale. The game does not count in your figures.
      </p>
      <UnfinishedGames />
    </>
  );
}

function Actions({
  game,
  disabled,
  onMoves,
}: {
  game: PlayedGame;
  disabled: boolean;
  onMoves: (moves: string[]) => void;
}) {
  const [{ change }, { moves, ending }, back] = [useParams(), game, takenBack(game)];
  return (
    <fieldset className="row play-actions" disabled={disabled}>
      {ending && back && <ReviewButton game={game} />}
      {ending && (
        <button type="button" onClick={() => change({ moves: undefined, began: undefined, resigned: undefined })}>
          Play again
        </button>
      )}
      <button type="button" disabled={!back} onClick={() => back && onMoves(ending === 'resignation' ? moves : back)}>
        Take back
      </button>
      {!ending && (
        <button type="button" onClick={() => change({ resigned: 1 })}>
          Resign
        </button>
      )}
      {!ending && back && !isSample && <ReviewButton game={game} />}
    </fieldset>
  );
}

function Table({ game: chosen }: { game: PlayedGame }) {
  const { params, player, change } = useParams();
  const fitted = useRead(api.level, { query: { player, id: params.game } });
  const own = fitted.data && OPPONENT_LEVELS.find((level) => level >= fitted.data.level);
  const game = { ...chosen, level: chosen.level ?? own };
  const { way, moves, color, level, began, turn, ending } = game;
  const [lookedAt, lookAt] = useState<number>();
  function setMoves(next: string[]) {
    lookAt(undefined);
    change({ moves: next.join('-'), level, side: color, began: began ?? Date.now(), resigned: undefined });
  }
  const opponent = useOpponent(game, (uci) => setMoves([...moves, uci]));
  const shown = Math.min(lookedAt ?? moves.length, moves.length);
  const isLookingBack = shown < moves.length;
  const { fen, lastMove } = standingAfter(way.fen, [...way.moves, ...moves.slice(0, shown)]);
  const isOwnTurn = turn === color && !ending && level !== undefined && !isLookingBack;
  const entry = useMoveEntry(fen, isOwnTurn ? (uci) => setMoves([...moves, uci]) : undefined);
  const back = takenBack(game);
  const material = materialAfter(fen, []);
  const lead = material[color].lead - material[opposite(color)].lead;
  const remember = useEffectEvent(() =>
    back && !ending ? noteUnfinishedGame(params) : began && forgetUnfinishedGame(began),
  );
  const stage = began && `${moves.length} ${ending}`;
  useEffect(() => {
    if (stage) remember();
  }, [stage]);
  return (
    <div className="at-board play">
      <Board fen={fen} lastMove={lastMove} orientation={color} entry={entry} />
      <section className="card stack" aria-label="The game">
        {level === undefined ? (
          !fitted.error && <p role="status">Getting the opponent ready…</p>
        ) : began === undefined ? (
          <Setup game={game} own={own} onStart={() => setMoves([])} />
        ) : (
          <>
            <div className="row spread">
              <h2 aria-live="polite">
                {isLookingBack ? 'Looking back' : (outcomeInWords(game) ?? (isOwnTurn ? 'Your move' : 'Thinking…'))}
              </h2>
              <span>
                {lead !== 0 && <span className="chip">Material {lead > 0 ? `+${lead}` : `−${-lead}`}</span>}{' '}
                <span className="chip">Level {level}</span>
              </span>
            </div>
            <PlayedMoves game={game} shown={shown} onShow={lookAt} />
            <Actions game={game} disabled={isLookingBack} onMoves={setMoves} />
            {/* In a row of their own, so that a double click never lands on one of the actions. */}
            {isLookingBack ? (
              <div className="row play-actions">
                <button type="button" className="primary" onClick={() => lookAt(undefined)}>
                  Back to the game
                </button>
                <button type="button" onClick={() => setMoves(moves.slice(0, shown))}>
                  Take back to here
                </button>
              </div>
            ) : (
              !ending && <MoveInput entry={entry} />
            )}
          </>
        )}
        <ErrorNote error={opponent.error ?? fitted.error} />
        {(opponent.error ?? fitted.error) && (
          <button type="button" onClick={() => (opponent.error ? opponent.retry() : fitted.refetch())}>
            Try again
          </button>
        )}
      </section>
    </div>
  );
}

export function PlayPage() {
  const game = gameIn(useParams().params);
  return (
    <Page title="Play from here" under="/games">
      {game ? (
        <Table game={game} />
      ) : (
        <Empty title="This address has no position to play from">
          The link may have been cut short. <Link href="/games">Choose a position in one of your games</Link>
        </Empty>
      )}
    </Page>
  );
}
