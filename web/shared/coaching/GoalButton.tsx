import { Link } from 'wouter';
import type { Aim } from '../../../src/coaching/aims.ts';
import { api, useAction, useRead } from '../../shell/api.ts';
import { type Params, useParams } from '../../shell/params.ts';
import { GOALS } from '../../shell/places.ts';
import { ErrorNote } from '../widgets/states.tsx';

export const useGoals = () => useRead(api.goals, { query: useParams().whose });

interface AddProps {
  /** None keeps all the proposals. */
  ids: string[];
  /** The filters under which the player saw it, since a habit or a finding may show under no others. */
  under: Params;
  className?: string;
  children: string;
}

/** The button goes once it has done its work, and the keyboard's place would go with it. */
function keepFocusNear(button: HTMLElement): void {
  const heading = button.closest('section')?.querySelector<HTMLElement>('h2, h3');
  heading?.setAttribute('tabindex', '-1');
  heading?.focus({ preventScroll: true });
}

export function AddGoals({ ids, under, className, children }: AddProps) {
  const { whose } = useParams();
  const { mutate, isPending, error } = useAction(api.goals.add);
  return (
    <>
      <button
        type="button"
        className={className}
        disabled={isPending}
        onClick={({ currentTarget }) => {
          keepFocusNear(currentTarget);
          mutate({ query: { ...whose, ...under }, json: { ids } });
        }}
      >
        {children}
      </button>
      <ErrorNote error={error} />
    </>
  );
}

const ALL_OF = ['', '', 'Set both', 'Set all three'];

export function KeepAll({ proposals }: { proposals: number }) {
  const name = ALL_OF[proposals];
  if (!name) return null;
  return (
    <AddGoals ids={[]} under={{}} className="primary">
      {name}
    </AddGoals>
  );
}

/** Nothing is offered until the player's `goals` are known. */
export function GoalButton({ id, goals, under }: { id: string; goals: readonly Aim[] | undefined; under: Params }) {
  const { toPage } = useParams();
  if (!goals) return null;
  if (goals.some((goal) => goal.id === id))
    return (
      <Link className="button plain" href={toPage(...GOALS)}>
        This is a goal
      </Link>
    );
  return (
    <AddGoals ids={[id]} under={under}>
      Set as a goal
    </AddGoals>
  );
}
