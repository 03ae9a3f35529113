import { useEffect } from 'react';
import { Link } from 'wouter';
import type { ShownSitting } from '../../src/api/replies.ts';
import { count } from '../../src/wording.ts';
import { ComputerGames, useComputerGames } from '../coaching/ComputerGames.tsx';
import { Unreachable, useStatus } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { Empty, ErrorNote, Loading } from '../widgets/states.tsx';
import { freshCard } from './card-state.ts';
import { FinishLine } from './FinishLine.tsx';
import { useOutbox, waitingAnswers } from './outbox.ts';
import { PracticeCard } from './PracticeCard.tsx';
import { Summary } from './Summary.tsx';
import { usePlace } from './use-place.ts';
import { type Scope, useCards } from './use-sitting.ts';

function Unsent() {
  const { error } = useOutbox();
  if (!error) return null;
  return (
    <p className="error" role="alert">
      {count(waitingAnswers().length, 'answer')} kept in this browser until the library can be reached.{' '}
      {!(error instanceof Unreachable) && error.message}
    </p>
  );
}

function Nothing({ scope: { lesson, game, refs, list } }: { scope: Scope }) {
  const { to, whose } = useParams();
  const computerGames = useComputerGames(whose);
  const { games = 0, analysed = 0 } = useStatus().data?.counts ?? {};
  const more = games > analysed ? 'More may come as the rest of the games are analysed.' : 'More come with new games.';
  const picked =
    (game ?? refs ?? list) && 'No error here was made while the game was open and holds under a deeper search.';
  return (
    <>
      <Empty title="Nothing to practise here">
        {lesson
          ? 'This lesson has no position with a move to find.'
          : (picked ?? `Nothing is due, and no new position is clear enough to ask. ${more}`)}{' '}
        <Link href={to('/')}>Back to Home</Link>
      </Empty>
      {!lesson && !picked && <ComputerGames leftOut={computerGames ?? 0} />}
    </>
  );
}

export function Sitting({ started, scope }: { started: ShownSitting; scope: Scope }) {
  const { index, outcomes, card: state, change } = usePlace(started);
  const { sitting, error } = useCards(started, index);
  const [{ id, length }, card] = [sitting, sitting.cards[index]];
  useEffect(() => {
    // On a phone the last card's lines may have been scrolled to.
    if (index > 0) scrollTo(0, 0);
  }, [index]);
  if (length === 0) return <Nothing scope={scope} />;
  return (
    <>
      {card ? (
        <PracticeCard
          key={index}
          card={card}
          state={state ?? freshCard(card)}
          at={{ sitting: id, index }}
          isLast={index === length - 1}
          change={change}
        >
          <FinishLine index={index} length={length} outcomes={outcomes} />
        </PracticeCard>
      ) : index >= length ? (
        <Summary sitting={sitting} outcomes={outcomes} scope={scope} />
      ) : error ? (
        <ErrorNote error={error} />
      ) : (
        <Loading>Checking position {index + 1} with a deeper search…</Loading>
      )}
      <Unsent />
    </>
  );
}
