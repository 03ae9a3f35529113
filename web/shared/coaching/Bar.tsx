/** `share` is of the room that it has. The figure is always written beside it. */
export const Bar = ({ share, isFaint = false }: { share: number; isFaint?: boolean }) => (
  <span className="bar">
    <i className={isFaint ? 'faint' : undefined} style={{ width: `${100 * share}%` }} />
  </span>
);
