// A game lives in its page's address. The last one that is unfinished is written down, so that Today can lead back.

import { RowLink } from '../../shared/widgets/RowLink.tsx';
import { apiBase } from '../../shell/api.ts';
import { type Params, searchOf } from '../../shell/params.ts';

const key = (): string => `playing ${apiBase}`;

export const noteUnfinished = (params: Params): void => localStorage.setItem(key(), searchOf(params));

export const forgetUnfinished = (): void => localStorage.removeItem(key());

export function UnfinishedGame() {
  const search = localStorage.getItem(key());
  if (!search) return null;
  return (
    <div className="card rows">
      <RowLink
        href={`/play${search}`}
        title="Go on with your game"
        note={`against level ${new URLSearchParams(search).get('level')}`}
      />
    </div>
  );
}
