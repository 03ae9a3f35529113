/** A player's name in a narrow place, where it is cut short rather than broken in the middle. */
export const Name = ({ children }: { children: string }) => (
  <span className="whole-name" title={children}>
    {children}
  </span>
);
