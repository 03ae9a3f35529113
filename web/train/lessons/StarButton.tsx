import { type ReactNode, useState } from 'react';
import { type GamePlace, type Star, starAt } from '../../../src/practice/lesson.ts';
import { Icon } from '../../shared/widgets/Icon.tsx';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { api, post } from '../../shell/api.ts';
import { StarDialog } from './StarDialog.tsx';
import { useShelf, useShelfChange } from './use-shelf.ts';

interface Props {
  fen: string;
  at?: GamePlace;
  /** The words after "Star". Without them the button is only its sign. */
  children?: ReactNode;
}

/** One press stars the position and opens its note. A starred position's press only opens the note. */
export function StarButton({ fen, at, children }: Props) {
  const isStarred = starAt(useShelf().data?.stars ?? [], fen, at?.gameId) !== undefined;
  // Held here, since the board may move on while the note is being written.
  const [editing, setEditing] = useState<Star>();
  const add = useShelfChange((json: { fen: string; at?: GamePlace }) => post(api.stars.add, { json }));
  const verb = isStarred ? 'Starred' : 'Star';
  const name = children ? undefined : `${verb}${isStarred ? ':' : ''} this position`;
  return (
    <>
      <button
        type="button"
        className={isStarred ? 'star-button starred' : 'star-button'}
        aria-haspopup="dialog"
        aria-label={name}
        title={name}
        onClick={() => add.isPending || add.mutate({ fen, at }, { onSuccess: ({ star }) => setEditing(star) })}
      >
        <Icon name="star" />
        {children && (
          <span>
            {verb}
            {isStarred && ':'} {children}
          </span>
        )}
      </button>
      {add.variables?.fen === fen && <ErrorNote error={add.error} />}
      {editing && <StarDialog star={editing} onClosed={() => setEditing(undefined)} />}
    </>
  );
}
