import { useState } from 'react';
import type { OpenedGame } from '../../../src/api/replies.ts';
import { JoinButton } from '../../menu/players/Joining.tsx';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { api, useAction } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { useNames } from '../../shell/use-names.ts';

/** Asks when the library does not know its user, or when a game just added has them under no known name. */
export function WhichSide({ summary, players: { white, black } }: Pick<OpenedGame, 'summary' | 'players'>) {
  const { params, player } = useParams();
  const [isDismissed, setDismissed] = useState(false);
  const names = useNames().data;
  const settings = useAction(api.settings);
  const choices = [...new Set([white, black])].filter((name) => name !== null);
  const isAdded = params.added === 'true';
  if (choices.length === 0)
    return isAdded && <p className="quiet">It names no players, so it is not counted among anybody's games.</p>;
  if (!names?.usual || isDismissed || player !== undefined) return null;
  const { usual, isGuess } = names;
  if (!isGuess && !(isAdded && summary.color === null)) return null;
  return (
    <fieldset className="row notice which-side" aria-label="Which one is you?">
      <p>
        <b>Which one is you?</b> {!isGuess && `Neither name is known to be ${usual}.`}
      </p>
      {choices.map((name) =>
        isGuess ? (
          <button key={name} type="button" onClick={() => settings.mutate({ json: { player: name } })}>
            {name}
          </button>
        ) : (
          <JoinButton key={name} name={usual} other={name}>
            {name}
          </JoinButton>
        ),
      )}
      <button type="button" onClick={() => setDismissed(true)}>
        Neither
      </button>
      <ErrorNote error={settings.error} />
    </fieldset>
  );
}
