// How a sheet's figures are written, the same on every face.
import { percent, wholePercent } from '../../wording.ts';
import type { Sheet, SheetRow } from './sheet.ts';

export const rateInWords = ({ rate }: { rate: number | null }): string => (rate === null ? '–' : percent(rate));

/** For a heat map, where a decimal of a large rate is only clutter. */
export const shortRate = ({ rate }: { rate: number | null }): string =>
  rate !== null && (rate === 0 || rate >= 0.0995) ? wholePercent(rate) : rateInWords({ rate });

export const recordOf = ({ wins, draws, losses }: SheetRow): string => `${wins.count}–${draws.count}–${losses.count}`;

/** For a chart, in percent. A thin band's interval would flatten all the others. */
export const movePoints = ({ moveNumbers }: Sheet) =>
  moveNumbers
    .filter(({ isThin, opponents }) => !isThin && opponents.moves > 0)
    .map(({ name, own, opponents }) => ({
      name,
      own: (own.rate ?? 0) * 100,
      opponents: (opponents.rate ?? 0) * 100,
      interval: own.interval.map((rate) => rate * 100),
      opponentsInterval: opponents.interval.map((rate) => rate * 100),
    }));
