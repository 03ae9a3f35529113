import { COLORS } from 'chessops/types';
import { opposite } from 'chessops/util';
import { PHASES } from '../../chess/phase.ts';
import { SPEEDS } from '../../chess/time/speed.ts';
import { CAUSE_ENTRIES } from '../../explain/causes.ts';
import { MOTIF_ENTRIES, motifBits } from '../../explain/motifs.ts';
import { MOTIF_HABITS } from '../../explain/words/motifs.ts';
import { STORED_CAUSES } from '../../history/digest-moves.ts';
import { capitalise, uncapitalise } from '../../wording.ts';
import { FIRST_THINKING_MOVE, TRAITS } from '../move-table.ts';
import { rowsWhere } from '../scopes.ts';
import { earlyMoves, moveNumber } from './by-move-number.ts';
import { opening } from './by-opening.ts';
import { againstOpponents, againstOpponentsErrors, againstOpponentsInGame, againstOwnGames } from './comparisons.ts';
import type { FindingKind } from './kind.ts';
import { asCause, asHabit, besideOpponents, besideOwnGames } from './sentences.ts';

export const color: FindingKind = {
  dimension: 'color',
  share: 0.1,
  comparison: againstOwnGames,
  explainedBy: ['opening'],
  slices: ({ gamesWhere }) =>
    COLORS.map((side) => ({
      value: side,
      place: `as ${capitalise(side)}`,
      color: side,
      inside: gamesWhere((game) => game.color === side),
      complexity: 0,
      elsewhere: () => `as ${capitalise(opposite(side))}`,
      sentence: besideOwnGames,
    })),
  // "Better as White" is "worse as Black" again.
  weaknessesOnly: true,
};

const phase: FindingKind = {
  dimension: 'phase',
  share: 'pooled',
  comparison: againstOpponents,
  explainedBy: ['clock', 'moveNumber'],
  slices: ({ table, movesIn }) =>
    PHASES.map((name, code) => ({
      value: name,
      place: `in the ${name}`,
      inside: movesIn(rowsWhere(table, table.phase, (each) => each === code)),
      elsewhere: () => 'in the rest of the game',
      sentence: besideOpponents,
    })),
  // That other errors come in the middlegame explains nothing.
  mayExplain: ({ value }) => value === 'endgame',
};

const timeControl: FindingKind = {
  dimension: 'timeControl',
  share: 'pooled',
  comparison: againstOpponents,
  explainedBy: ['clock', 'fastMoves'],
  slices: ({ movesOfGames }) =>
    SPEEDS.filter((speed) => speed !== 'unknown').map((speed) => ({
      value: speed,
      place: `in ${speed} games`,
      inside: movesOfGames((game) => game.speed === speed),
      elsewhere: () => 'at other speeds',
      sentence: besideOpponents,
    })),
};

const clock: FindingKind = {
  dimension: 'clock',
  share: 'pooled',
  comparison: againstOpponents,
  explainedBy: ['phase', 'moveNumber', 'timeControl'],
  slices: ({ withTrait }) => [
    {
      value: 'short of time',
      place: 'when short of time',
      inside: withTrait(TRAITS.shortOfTime),
      all: withTrait(TRAITS.timed),
      there: 'with under a fifth of the clock left',
      elsewhere: () => `with more time, from move ${FIRST_THINKING_MOVE} on`,
      sentence: besideOpponents,
    },
  ],
};

const hasTimeToSpare = (traits: number): boolean => (traits & (TRAITS.timed | TRAITS.shortOfTime)) === TRAITS.timed;

const fastMoves: FindingKind = {
  dimension: 'fastMoves',
  share: 'pooled',
  comparison: againstOpponents,
  explainedBy: ['timeControl', 'phase'],
  slices: ({ table, withTrait, movesIn }) => [
    {
      value: 'fast',
      place: 'in moves made at once',
      inside: withTrait(TRAITS.fast),
      all: movesIn(rowsWhere(table, table.traits, hasTimeToSpare)),
      there: 'when moving at once with time to spare',
      elsewhere: () => `after longer thought, from move ${FIRST_THINKING_MOVE} on`,
      sentence: besideOpponents,
    },
  ],
};

const standing: FindingKind = {
  dimension: 'standing',
  share: 'pooled',
  comparison: againstOpponentsInGame,
  explainedBy: ['clock', 'phase'],
  slices: ({ withTrait }) =>
    (['ahead', 'behind'] as const).map((value) => ({
      value,
      place: `when clearly ${value}`,
      inside: withTrait(TRAITS[value]),
      elsewhere: () => 'in other positions',
      sentence: besideOpponents,
    })),
};

const afterError: FindingKind = {
  dimension: 'afterError',
  share: 'pooled',
  comparison: againstOpponentsInGame,
  explainedBy: ['clock', 'standing'],
  slices: ({ withTrait }) => [
    {
      value: 'next move',
      place: 'right after an error',
      inside: withTrait(TRAITS.afterError),
      there: 'on the move after going wrong',
      elsewhere: () => 'on other moves',
      sentence: besideOpponents,
    },
  ],
};

const afterLoss: FindingKind = {
  dimension: 'afterLoss',
  share: 'pooled',
  comparison: againstOwnGames,
  explainedBy: ['timeControl', 'clock'],
  slices: ({ gamesWhere }) => [
    {
      value: 'next game',
      place: 'in the game after a loss',
      inside: gamesWhere((game) => game.followsLoss),
      there: 'in the game right after a loss',
      elsewhere: ({ own }) => `in ${own} other games`,
      sentence: besideOwnGames,
    },
  ],
};

const motif: FindingKind = {
  dimension: 'motif',
  share: 'pooled',
  comparison: againstOpponentsErrors,
  explainedBy: ['clock'],
  slices: ({ table, everything }) =>
    MOTIF_ENTRIES.map(({ name, specialCaseOf }) => {
      const [bit, habit] = [motifBits([name]), MOTIF_HABITS[name]];
      return {
        value: name,
        place: `that ${habit.you}`,
        inside: everything,
        isOfType: (row) => ((table.motifs[row] ?? 0) & bit) !== 0,
        group: specialCaseOf ?? name,
        sentence: asHabit(habit),
      };
    }),
  areRivals: (a, b) => a.group === b.group,
};

const cause: FindingKind = {
  dimension: 'cause',
  share: 'pooled',
  comparison: againstOpponentsErrors,
  slices: ({ table, everything }) =>
    CAUSE_ENTRIES.map(({ name, habit }) => {
      const code = STORED_CAUSES.indexOf(name);
      return {
        value: name,
        place: `from ${uncapitalise(habit)}`,
        inside: everything,
        isOfType: (row) => table.causes[row] === code,
        group: `cause ${name}`,
        // There are so many that at full weight they would take a third of the pool from the other kinds.
        weight: 0.5,
        sentence: asCause(habit),
      };
    }),
  areRivals: () => false,
  explainedBy: ['clock'],
};

/** Every kind of finding. The order settles ties, and which of two rivals is tested again first. */
export const KINDS: readonly FindingKind[] = [
  opening,
  color,
  moveNumber,
  earlyMoves,
  phase,
  timeControl,
  clock,
  fastMoves,
  standing,
  afterError,
  afterLoss,
  motif,
  cause,
];

/** The part of the false alarms that the pooled kinds divide. */
export const POOLED_SHARE = 1 - KINDS.reduce((taken, { share }) => taken + (share === 'pooled' ? 0 : share), 0);
