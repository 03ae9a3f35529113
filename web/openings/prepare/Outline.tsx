import { Link } from 'wouter';
import { treeListId } from '../../../src/openings/list-ids.ts';
import type { MainLine } from '../../../src/openings/prepare/main-lines.ts';
import { lineInWords, scoreInWords, symbolOf } from '../../../src/openings/words.ts';
import { shortDay } from '../../shared/widgets/short-day.ts';
import type { Params } from '../../shell/params.ts';
import { endOf, ucisOf } from '../line.ts';
import { GamesLink, treePath } from '../links.tsx';
import { RESULTS_HEADING, ResultBar } from '../ResultBar.tsx';

const MOST_INDENTS = 4;

/** The games that had the position before a line's last move. */
export const listBefore = (line: readonly string[]): string => treeListId(endOf(ucisOf(line.slice(0, -1))).fen);

const Row = ({ row, theirs }: { row: MainLine; theirs: Params }) => (
  <tr>
    <th scope="row">
      <div style={{ marginLeft: `${0.8 * Math.min(row.depth, MOST_INDENTS)}em` }}>
        <Link href={treePath(row.line, theirs)}>
          {lineInWords(row.line, row.from)}
          <span className={row.label ?? undefined}>{symbolOf(row.label)}</span>
        </Link>
        <small>{row.opening}</small>
      </div>
    </th>
    <td>
      <GamesLink games={row.games} list={row.list} under={theirs} noun="game" /> of{' '}
      <GamesLink games={row.of} list={listBefore(row.line)} under={theirs} noun="game" />
    </td>
    <td className="tree-results">
      <ResultBar of={row} under={theirs} />
      {row.lastPlayed && <small className="tree-narrow">last {shortDay(row.lastPlayed)}</small>}
    </td>
    <td>{scoreInWords(row)}</td>
    <td className="tree-wide quiet">{row.lastPlayed ? shortDay(row.lastPlayed) : '–'}</td>
  </tr>
);

export const Outline = ({ lines, theirs }: { lines: readonly MainLine[]; theirs: Params }) => (
  <div className="card prepare-outline">
    <table className="tree-table">
      <thead>
        <tr>
          <th scope="col">Line</th>
          <th scope="col">Games</th>
          <th scope="col" className="tree-results">
            {RESULTS_HEADING}
          </th>
          <th scope="col">Their score</th>
          <th scope="col" className="tree-wide">
            Last played
          </th>
        </tr>
      </thead>
      <tbody>
        {lines.map((row) => (
          <Row key={row.line.join(' ')} row={row} theirs={theirs} />
        ))}
      </tbody>
    </table>
  </div>
);
