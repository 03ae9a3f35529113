// A card as the page shows it. It is worded each time that it is read.

import type { AnalysedGame } from '../../chess/evaluation.ts';
import type { Color } from '../../chess/game.ts';
import { sanOf } from '../../chess/notation.ts';
import { startPosition } from '../../chess/position.ts';
import { titleOfAim } from '../../coaching/aims.ts';
import type { Facts } from '../../explain/facts.ts';
import { type Person, personOf } from '../../explain/person.ts';
import { pliesOf, plyOf } from '../../explain/ply.ts';
import { explainError, warningOf } from '../../explain/words/explanation.ts';
import { consequenceInWords } from '../../explain/words/tactics.ts';
import type { MoveRef } from '../../history/lists.ts';
import { count, dateInWords, figure, listOf, times, wholePercent } from '../../wording.ts';
import {
  type Card,
  type CardKind,
  type CardOutcome,
  isMoveStep,
  isOwnError,
  type SafetyStep,
  type ThinkStep,
  type Why,
} from '../card.ts';
import { examine } from '../examine.ts';
import { tacticOf } from '../fresh/exercises.ts';
import { linesOf } from '../kinds/kinds.ts';
import { gainFrom } from '../kinds/tactic.ts';
import { starOrigin } from '../lesson.ts';
import { positionOf } from '../search.ts';
import type { PracticeSession } from '../session.ts';
import { THEMES } from '../themes.ts';
import { judgementOf, type ShownStep } from './rulings.ts';
import { promptOf, SIGNS, whySafe } from './steps.ts';

export const KIND_TITLES: Record<CardKind, string> = {
  tactic: 'Find the move',
  better: 'Find a better move',
  safety: 'Is it safe?',
  threat: 'What is the threat?',
  line: 'Play the line',
  playOut: 'Win the won game',
  recall: 'Play the repertoire',
  fresh: 'Find the move',
  endgame: 'Play it out',
  quick: 'Beat the clock',
  moment: 'Is this the moment to think?',
};

export interface ShownCard extends Omit<Card, 'why' | 'game' | 'steps'> {
  /** Why it was chosen. It never gives the answer away. */
  why: string;
  game: (MoveRef & { caption: string }) | null;
  steps: ShownStep[];
  /** What it ends on. */
  reason: string;
}

/** A card's game, as it is now. */
export interface CardGame extends AnalysedGame {
  playedAt: string | null;
}

const LAST_TIME: Record<CardOutcome, (date: string) => string> = {
  right: (date) => `It is due again: it was solved on ${date}.`,
  hinted: (date) => `It is due again: it took a hint on ${date}.`,
  wrong: (date) => `It is due again: it went wrong on ${date}.`,
  skipped: (date) => `It is due again: it was skipped on ${date}.`,
};

function chosenFor(why: Why, { You, you, Your, your }: Person): string {
  switch (why.code) {
    case 'recent':
      return `It is one of ${your} recent errors.`;
    case 'ofItsKind':
      return `It is one of ${your} recent errors of this kind.`;
    case 'mates':
      return `${You} missed a short mate in ${count(why.games, 'game')}.`;
    case 'wins':
      return `${You} let a won position go with a move in ${count(why.games, 'game')}.`;
    // The goal's title would give the move away.
    case 'habit':
      return `${why.isGoal ? `It is one of ${your} goals. ` : ''}${You} played the same wrong move ${times(why.times)} in this position, counting all move orders.`;
    case 'costly':
      return `${THEMES[why.theme].title} cost ${wholePercent(why.share)} of the points that ${you} dropped lately.`;
    case 'goal':
      return `It is one of ${your} goals: ${titleOfAim(why.id)}.`;
    case 'weakness':
      return `${Your} profile says to work on this: ${titleOfAim(why.id)}.`;
    case 'warmUp':
      return 'A warm-up, with an idea from recent practice.';
    case 'sameIdea':
      return 'The same idea as in the last position, somewhere new.';
    case 'idea':
      return why.cases > 0
        ? `Its idea was behind ${figure(why.cases)} of ${your} recent errors.`
        : 'A new position, chosen for its difficulty.';
    case 'ending':
      return why.cases > 0
        ? `${You} let an ending of this kind slip in ${count(why.cases, 'game')}.`
        : 'It is the next step of the endgame course.';
    case 'pace':
      return 'Time that is saved on an easy move is there for a hard one.';
    case 'moments':
      return 'Look for checks, captures and threats, for both sides.';
    case 'repertoire':
      if (why.need?.code === 'forgotten')
        return `${You} left this line with ${why.need.san} in a game on ${dateInWords(why.need.playedAt)}.`;
      return {
        due: 'This line is due again.',
        new: 'This line has moves that have not been drilled yet.',
        none: 'Nothing is due, so lines come as often as they are met.',
      }[why.need?.code ?? 'none'];
    case 'missedInPractice':
      return `It went wrong in practice on ${dateInWords(why.day)}.`;
    case 'due': {
      const { last, met, right } = why;
      const due = last ? LAST_TIME[last.outcome](dateInWords(last.day)) : 'It is due to be asked again.';
      if (met === 0) return due;
      const how = right > 0 ? `played it well ${times(right)}` : 'did not play it well';
      return `${due} The position has come up ${times(met)} in later games, and ${you} ${how}.`;
    }
  }
}

export const whyInWords = (why: Why, person: Person): string =>
  chosenFor(why, person) + (why.hasDecided ? ' One move here cost the most.' : '');

const opponentIn = ({ game }: CardGame, side: Color): string => (side === 'white' ? game.black : game.white);

function whyOf(card: Card, lesson: string | undefined, person: Person, from?: CardGame): string {
  const { why, game, fen, side } = card;
  if (lesson !== undefined) return `It is part of the lesson "${lesson}".`;
  if (why && (game || !isOwnError(card))) return whyInWords(why, person);
  if (!from) return 'It is from a game that has since been changed or deleted.';
  return `${person.You} went wrong at move ${startPosition(fen).fullmoves} against ${opponentIn(from, side)}.`;
}

function captionOf({ theme, fen, side }: Card, from: CardGame): string {
  const { game, playedAt } = from;
  if (theme === 'lessons' || theme === 'ideas') return starOrigin({ fen, source: { ...game, playedAt } }) ?? '';
  return `Against ${opponentIn(from, side)}${playedAt ? `, ${dateInWords(playedAt)}` : ''}.`;
}

/** Undefined if the game is gone, or has been merged with a record that has another move there. */
const factsIn = (from: AnalysedGame | undefined, ply: number, uci: string | undefined, reader: Color | null) =>
  from && uci && from.game.moves[ply] === uci ? examine(from, ply, reader).facts : undefined;

/** Those of the move that was made in the card's position. */
export const errorFacts = (card: Card, { isReader }: PracticeSession['player'], from?: AnalysedGame) =>
  factsIn(from, card.game?.ply ?? -1, card.played[0], isReader && card.theme !== 'lessons' ? card.side : null);

/** A move that is not safe is explained by its punishment, which follows. */
function commentOn(step: SafetyStep | ThinkStep): string {
  if (step.ask === 'think') return step.sign ? SIGNS[step.sign] : '';
  return step.isSafe ? whySafe(plyOf(positionOf(step), step.uci)) : '';
}

/** Where no game's error explains a card, what its best line wins may. */
function gainInWords({ steps, best, played }: Card): string {
  const [step] = steps;
  if (played.length > 0 || !step || !isMoveStep(step) || step.ask === 'keep') return '';
  const gain = step.solution && step.solution.line[0] === best[0] && gainFrom(step, step.solution);
  if (!gain) return '';
  return `There is ${consequenceInWords(gain, pliesOf(positionOf(step), best))}.`;
}

function paceInWords({ fen, pace }: Card): string {
  if (!pace) return '';
  const [position, { fine, spent }] = [startPosition(fen), pace];
  const moves = listOf(fine.map((uci) => sanOf(position, uci)));
  const choice =
    fine.length > 1
      ? `${moves} are ${fine.length > 2 ? 'all' : 'both'} fine.`
      : `${moves} is the natural move, and it is fine.`;
  const time = spent === 0 ? 'under a second' : spent !== null && count(spent, 'second');
  return [fine.length > 0 && choice, time && `The move in the game took ${time}.`].filter(Boolean).join(' ');
}

/** The lines go with the reason, should the game's check have changed. A lesson's best line may be the coach's. */
function endOf(card: Card, facts: Facts | undefined): Partial<Pick<Card, 'best' | 'played'>> & { reason: string } {
  const [first] = card.steps;
  const tactic = card.kind === 'fresh' && first && tacticOf({ ...first, line: card.best });
  if (tactic) return { reason: `There is ${consequenceInWords(tactic)}.` };
  if (!facts) return { reason: paceInWords(card) || gainInWords(card) };
  const { explanation } = explainError(facts);
  if (card.theme !== 'lessons')
    return { reason: `${explanation.text} ${paceInWords(card)}`.trim(), ...linesOf(facts, explanation) };
  // The usual reason would recommend another move than the coach's.
  return { reason: card.best[0] === explanation.better[0] ? explanation.text : warningOf(facts).text };
}

export function showCard(
  card: Card,
  { player, lesson }: Pick<PracticeSession, 'player' | 'lesson'>,
  from: CardGame | undefined,
): ShownCard {
  const [person, facts] = [
    personOf({ player: player.name, isReader: player.isReader }),
    errorFacts(card, player, from),
  ];
  return {
    ...card,
    why: whyOf(card, lesson, person, from),
    game: card.game && { ...card.game, caption: from ? captionOf(card, from) : '' },
    steps: card.steps.map((step, index) => {
      const prompt = promptOf(card, index, person);
      if (!isMoveStep(step)) return { ...step, prompt, comment: commentOn(step) };
      const ofError = step.error && judgementOf({ verdict: 'wrong', code: 'asInGame' }, step, step.error.uci, facts);
      return { ...step, prompt, ofError };
    }),
    ...endOf(card, facts),
  };
}
