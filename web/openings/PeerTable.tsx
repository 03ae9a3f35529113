import type { Color } from '../../src/chess/game.ts';
import { LEAST_SCORED_GAMES, moveAfter, peersInWords } from '../../src/openings/repertoire/words.ts';
import type { PeerStep } from '../../src/openings/step.ts';
import { capitalise, figure, wholePercent } from '../../src/wording.ts';
import { MoveMarks, variationOf } from './MoveTable.tsx';
import type { Pointing } from './use-pointing.ts';

interface Props {
  peers: PeerStep;
  /** The moves so far, in SAN. */
  line: readonly string[];
  /** Scores are the player's, who has this colour. */
  color: Color;
  /** In UCI. */
  inRepertoire: readonly string[];
  pointing: Pointing;
  onPlay: (uci: string) => void;
}

export function PeerTable({ peers, line, color, inRepertoire, pointing, onPlay }: Props) {
  const { moves, counted, level } = peers;
  const isOwnTurn = (line.length % 2 === 0) === (color === 'white');
  if (moves.length === 0) return <p className="quiet tree-source">The game is over here.</p>;
  return (
    <>
      <p className="quiet tree-source">{peersInWords(peers, level)}</p>
      <table className="tree-table tree-moves peer-moves">
        <thead>
          <tr>
            <th scope="col">Move</th>
            <th scope="col" className="tree-results">
              {counted ? 'Played' : 'Estimate'}
            </th>
            {counted && (
              <th scope="col" className="tree-figure">
                {capitalise(color)} scores
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {moves.map(({ san, uci, share, games, score, opening }, place) => (
            <tr key={place} {...pointing.at(place)}>
              <th scope="row">
                <button type="button" onClick={() => onPlay(uci)}>
                  <b>{moveAfter(line, san)}</b>
                  <MoveMarks isTheory={opening !== null} isInRepertoire={inRepertoire.includes(uci)} />
                  {opening && <small title={opening}>{variationOf(opening)}</small>}
                </button>
              </th>
              <td className="tree-results">
                {share < 0.01 ? 'Rare' : wholePercent(share)}
                {games !== null && <span className="quiet"> ({figure(games)})</span>}
                <span className="peer-share" style={{ width: `${100 * share}%` }} />
              </td>
              {counted && (
                <td>
                  {score === null || (games ?? 0) < LEAST_SCORED_GAMES
                    ? '–'
                    : wholePercent(isOwnTurn ? score : 1 - score)}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
