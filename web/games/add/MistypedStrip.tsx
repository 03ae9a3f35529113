import { Confirm } from '../../shared/widgets/Confirm.tsx';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { api, useAction, useStatus } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';

/** On a phone, the form that leads to it is far below. */
const reveal = (strip: HTMLElement | null) => strip?.scrollIntoView({ block: 'center' });

export function MistypedStrip() {
  const name = useStatus().data?.mistyped;
  const { player, change } = useParams();
  const [remove, keep] = [useAction(api.players.remove), useAction(api.sync.keep)];
  if (!name) return null;
  const removeAll = () => {
    if (player === name) change({ player: undefined });
    remove.mutate({ json: { name, games: true } });
  };
  return (
    <section ref={reveal} className="strip" aria-label="The name fetched before">
      <span role="status">
        You fetched <b>{name}</b> before. Was that a mistake?
      </span>
      <div className="row">
        <Confirm
          question={`Remove ${name} and their games?`}
          detail="Their games are deleted with their analysis, except those against another of your players."
          verb="Remove"
          onConfirm={removeAll}
        >
          Remove {name}
        </Confirm>
        <button type="button" onClick={() => keep.mutate({ json: {} })}>
          Keep
        </button>
      </div>
      <ErrorNote error={remove.error} />
    </section>
  );
}
