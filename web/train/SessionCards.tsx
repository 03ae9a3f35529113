import { useEffect, useState } from 'react';
import { Link } from 'wouter';
import type { ShownSession } from '../../src/api/replies.ts';
import { today } from '../../src/day.ts';
import type { CardOutcome } from '../../src/practice/card.ts';
import { TEACHINGS } from '../../src/practice/words/lessons.ts';
import { count } from '../../src/wording.ts';
import { ComputerGames, useComputerGames } from '../shared/coaching/ComputerGames.tsx';
import { Empty, ErrorNote, Loading } from '../shared/widgets/states.tsx';
import { api, Unreachable, useRead, useStatus } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { type CardState, freshCard, isOver, restored, type SavedCard, saved } from './card-state.ts';
import { FinishLine } from './FinishLine.tsx';
import { sendAnswer, useOutbox, waitingAnswers } from './outbox.ts';
import { PracticeCard } from './PracticeCard.tsx';
import { Summary } from './Summary.tsx';
import { Teaching } from './Teaching.tsx';
import { type SessionQuery, useCards } from './use-session.ts';

/** Where the player is in a session. */
interface Place<Card = CardState> {
  /** The session's id, under the name that the browser has stored. */
  sitting: string;
  index: number;
  /** Of the card at `index`, once it has been touched. */
  card?: Card;
  outcomes: (CardOutcome | null)[];
  /** By card: the first step of a repertoire's line that was missed. */
  slips?: Record<number, number>;
}

const KEY = 'practice';
const PLACES_KEPT = 10;

const savedPlaces = (): Place<SavedCard>[] => JSON.parse(localStorage.getItem(KEY) ?? '[]');

/** The browser knows the half-played card. The library knows how far another device has got. */
function placeIn({ id, outcomes, cards }: ShownSession): Place {
  const kept = savedPlaces().find(({ sitting }) => sitting === id);
  const answered = outcomes.findLastIndex(Boolean) + 1;
  if (!kept || kept.index < answered - 1) return { sitting: id, index: answered, outcomes };
  const card = cards[kept.index];
  return { ...kept, card: card && kept.card && restored(card, kept.card) };
}

function usePlace(started: ShownSession) {
  const [place, setPlace] = useState(() => placeIn(started));
  const { sitting, index, outcomes, slips } = place;
  function change(card: CardState, goesOn = false) {
    const { outcome, tries, recalls, seconds } = card;
    // Each move of a repertoire's line counts, so that is sent when it is over.
    const isNew = outcome !== undefined && !outcomes[index] && (!recalls || goesOn || isOver(card));
    if (isNew)
      sendAnswer({ sitting, index, outcome, tries, recalls, seconds, at: new Date().toISOString(), day: today() });
    const next: Place = {
      sitting,
      outcomes: isNew ? [...outcomes.slice(0, index), outcome] : outcomes,
      slips: recalls?.includes('wrong') ? { ...slips, [index]: recalls.indexOf('wrong') } : slips,
      ...(goesOn ? { index: index + 1 } : { index, card }),
    };
    const others = savedPlaces().filter((other) => other.sitting !== sitting);
    localStorage.setItem(
      KEY,
      JSON.stringify([{ ...next, card: next.card && saved(next.card) }, ...others].slice(0, PLACES_KEPT)),
    );
    setPlace(next);
  }
  return { ...place, change };
}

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

function Nothing({ scope: { lesson, repertoire, game, refs, list } }: { scope: SessionQuery }) {
  const { to, whose } = useParams();
  const computerGames = useComputerGames(whose);
  const { games = 0, analysed = 0 } = useStatus().data?.counts ?? {};
  const more = games > analysed ? 'More may come as the rest of the games are analysed.' : 'More come with new games.';
  const picked = repertoire
    ? 'This repertoire has no moves yet. Make one in Openings.'
    : (game ?? refs ?? list) && 'No error here was made while the game was open and holds under a deeper search.';
  return (
    <>
      <Empty
        title="Nothing to practise here"
        action={
          <Link className="button primary" href={to('/')}>
            Go to Today
          </Link>
        }
      >
        {lesson
          ? 'This lesson has no position with a move to find.'
          : (picked ?? `Nothing is due, and no new position is clear enough to ask. ${more}`)}
      </Empty>
      {!lesson && !picked && <ComputerGames leftOut={computerGames ?? 0} />}
    </>
  );
}

export function SessionCards({ started, scope }: { started: ShownSession; scope: SessionQuery }) {
  const { index, slips, card: state, change, ...place } = usePlace(started);
  const [firstIndex] = useState(index);
  const results = useRead(api.practice.results, { query: { sitting: started.id } }).data;
  // Only the first answer counts, and another tab may have given it.
  const outcomes = Array.from(
    { length: index + 1 },
    (_, each) => results?.outcomes[each] ?? place.outcomes[each] ?? null,
  );
  const { session, error } = useCards(started, index);
  const [{ id, length }, card] = [session, session.cards[index]];
  useEffect(() => {
    // On a phone the last card's lines may have been scrolled to.
    if (index > 0) scrollTo(0, 0);
  }, [index]);
  if (length === 0) return <Nothing scope={scope} />;
  const isTimed = (each: number) => session.cards[each]?.kind === 'quick';
  const finishLine = <FinishLine index={index} length={length} outcomes={outcomes} />;
  if (card?.teaches && !state)
    return (
      <Teaching
        key={index}
        lesson={card.teaches}
        heading={
          <>
            {finishLine}
            <h2 className="question">New idea: {TEACHINGS[card.teaches].name}</h2>
          </>
        }
      >
        <button type="button" className="primary" onClick={({ detail }) => detail < 2 && change(freshCard(card))}>
          Try one
        </button>
      </Teaching>
    );
  return (
    <>
      {card ? (
        <PracticeCard
          key={index}
          card={card}
          state={state ?? freshCard(card)}
          at={{ sitting: id, index }}
          isLast={index === length - 1}
          run={{ followsOn: index > firstIndex && isTimed(index - 1), leadsOn: isTimed(index) && isTimed(index + 1) }}
          change={change}
        >
          {finishLine}
        </PracticeCard>
      ) : index >= length ? (
        <Summary session={session} outcomes={outcomes} results={results} slips={slips} scope={scope} />
      ) : error ? (
        <ErrorNote error={error} />
      ) : (
        <Loading>Choosing and checking position {index + 1}…</Loading>
      )}
      <Unsent />
    </>
  );
}
