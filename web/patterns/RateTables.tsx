import { COLORS } from 'chessops/types';
import { useState } from 'react';
import { Link } from 'wouter';
import { ERROR_LABELS } from '../../src/grading/labels.ts';
import type { Breakdown, Row } from '../../src/patterns/breakdown.ts';
import { capitalise, oneDecimal, percent } from '../../src/wording.ts';
import { type Params, useParams } from '../shell/params.ts';
import { LabelTag } from '../widgets/LabelTag.tsx';

const AT_FIRST = 8;

interface Props {
  title: string;
  rows: readonly (Row & { accuracy?: number | null })[];
  /** The filters that list a row's games. */
  filterFor?: (name: string) => Params;
}

function RateTable({ title, rows, filterFor }: Props) {
  const { filters, to } = useParams();
  const [showsAll, setShowsAll] = useState(false);
  const hasAccuracy = rows.some((row) => 'accuracy' in row);
  if (rows.length === 0) return null;
  return (
    <div className="card rates">
      <h3>{title}</h3>
      <table aria-label={title}>
        <thead>
          <tr>
            <th>
              <span className="unseen">Name</span>
            </th>
            <th>Games</th>
            {ERROR_LABELS.map((label) => (
              <th key={label}>
                <LabelTag label={label} short />
              </th>
            ))}
            <th className="wide-only">
              Opp. <LabelTag label="blunder" short />
            </th>
            {hasAccuracy && <th className="wide-only">Accuracy</th>}
          </tr>
        </thead>
        <tbody>
          {rows
            .slice(0, showsAll ? undefined : AT_FIRST)
            .map(({ name, games, rates, opponentsBlunderRate, accuracy }) => (
              <tr key={name}>
                <th scope="row">
                  {filterFor && !name.startsWith('No named') ? (
                    <Link href={to('/games', { ...filters, ...filterFor(name) })}>{capitalise(name)}</Link>
                  ) : (
                    capitalise(name)
                  )}
                </th>
                <td>{games}</td>
                {ERROR_LABELS.map((label) => (
                  <td key={label}>{percent(rates[label] ?? 0)}</td>
                ))}
                <td className="wide-only">{percent(opponentsBlunderRate)}</td>
                {hasAccuracy && <td className="wide-only">{oneDecimal(accuracy ?? null)}</td>}
              </tr>
            ))}
        </tbody>
      </table>
      {!showsAll && rows.length > AT_FIRST && (
        <button type="button" onClick={() => setShowsAll(true)}>
          Show all {rows.length}
        </button>
      )}
    </div>
  );
}

export const RateTables = ({ breakdown }: { breakdown: Breakdown }) => (
  <div className="columns">
    {COLORS.map((color) => (
      <RateTable
        key={color}
        title={`Openings as ${capitalise(color)}`}
        rows={breakdown.openings.filter((row) => row.color === color)}
        filterFor={(opening) => ({ opening, color })}
      />
    ))}
    <RateTable title="White against Black" rows={breakdown.colors} filterFor={(color) => ({ color })} />
    <RateTable title="Time controls" rows={breakdown.timeControls} filterFor={(speed) => ({ speed })} />
    <RateTable title="Phases" rows={breakdown.phases} />
  </div>
);
