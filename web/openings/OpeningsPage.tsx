import { Link } from 'wouter';
import type { Openings } from '../../src/api/replies.ts';
import { LAST_EARLY_MOVE } from '../../src/chess/phase.ts';
import { personOf } from '../../src/explain/person.ts';
import { AFTER_OPENING, lineInWords } from '../../src/openings/words.ts';
import { Fold } from '../shared/widgets/Fold.tsx';
import { Icon } from '../shared/widgets/Icon.tsx';
import { Page } from '../shared/widgets/Page.tsx';
import { api, useRead } from '../shell/api.ts';
import { searchOf, useParams } from '../shell/params.ts';
import { ColorSwitch } from './ColorSwitch.tsx';
import { Explorer } from './Explorer.tsx';
import { OTHER_FILTERS } from './other-filters.ts';
import { type ExploredLine, useLine } from './use-line.ts';

const BadLine = ({ line: { fault, played, ply, goTo } }: { line: ExploredLine }) =>
  fault && (
    <p className="error row spread" role="alert">
      <span>
        The moves in this address cannot all be played. {fault.message}{' '}
        {ply > 0 ? `The board stops at ${lineInWords(played, ply - 1)}.` : 'The board shows the start.'}
      </span>
      <button type="button" onClick={() => goTo(ply)}>
        Go on from here
      </button>
    </p>
  );

function Key({ step }: { step: Openings }) {
  const { your } = personOf(step);
  return (
    <p className="quiet">
      {step.notes.map((note) => `${note} `)}
      Figures are from {your} side, by any move order. A wider arrow has more games, and{' '}
      <span className="tree-book" role="img" aria-label="a book">
        <Icon name="book" />
      </span>{' '}
      marks named theory. A green bookmark is on each move of the repertoire. The engine's lines are scored from White's
      side.
      {step.counts.analysed > 0 &&
        ` A red arrow is a wrong move. "${AFTER_OPENING}" is the median of the engine's scores, in pawns, after move ${LAST_EARLY_MOVE} of those games.`}
    </p>
  );
}

export function OpeningsPage() {
  const { params, filters, change } = useParams();
  const line = useLine();
  const color = params.color === 'black' ? 'black' : 'white';
  // A colour that is neither goes to the route, which explains it.
  const under = { ...filters, color: params.color || color };
  const read = useRead(api.openings, { query: { ...under, moves: line.played.join(' ') } });
  const { data: step, isPlaceholderData: isStale } = read;
  return (
    <Page
      filters={{ among: OTHER_FILTERS }}
      actions={
        step?.isReader === false && (
          <Link className="button" href={`/prepare${searchOf({ against: step.player })}`}>
            Prepare against them
          </Link>
        )
      }
    >
      <BadLine line={line} />
      <Explorer {...{ line, color, under, step, isStale }} error={read.error}>
        <ColorSwitch
          value={color}
          onChange={(next) =>
            next !== under.color && change({ color: next, moves: undefined, ahead: undefined }, { replace: false })
          }
        />
      </Explorer>
      {step && step.counts.games > 0 && (
        <Fold name="key" className="card" summary="How to read this">
          <Key step={step} />
        </Fold>
      )}
    </Page>
  );
}
