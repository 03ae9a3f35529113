import { Fold } from '../widgets/Fold.tsx';

export const Method = () => (
  <Fold name="method" className="method" summary="How this is worked out">
    <ul>
      <li>
        All the points that a game dropped go to its deciding moment, and so to one cause. That is why the causes add
        up.
      </li>
      <li>
        The deciding moment is the largest fall in the player's chances that was never made good. The ending is a
        candidate too: a flag or a resignation in a position that was not lost, or a draw agreed when winning.
      </li>
      <li>Where no moment decided a game, or its lines show no cause, none is made up.</li>
      <li>
        These are counts, and the opponents' stand beside them only for scale. That a cause gathers in an opening, with
        a colour or past a move is a claim, so it is said only when chance would seldom give it.
      </li>
    </ul>
  </Fold>
);
