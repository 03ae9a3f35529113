const SPEAKER = 'M3 9v6h4l5 4V5L7 9z';

// Drawn, since the fonts of phones and computers disagree on these signs.
const PATHS = {
  start: 'M6 5v14M18 5l-7 7 7 7',
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  end: 'M18 5v14M6 5l7 7-7 7',
  flip: 'M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4',
  sound: `${SPEAKER}M16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12`,
  muted: `${SPEAKER}M16 9l6 6M22 9l-6 6`,
  book: 'M12 7C9 5 6 5 3 5v13c3 0 6 0 9 2 3-2 6-2 9-2V5c-3 0-6 0-9 2v13',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  star: 'M12 3l2.7 5.9 6.3.7-4.7 4.4 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z',
  menu: 'M3 6h18M3 12h18M3 18h18',
};

export const Icon = ({ name }: { name: keyof typeof PATHS }) => (
  <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
