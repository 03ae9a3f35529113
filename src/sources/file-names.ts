/** In a folder or a zip, names decide what is opened. A file named by the user is read whatever it is called. */
export const isGameFile = (name: string): boolean => /\.(?:pgn|txt|json|ndjson|jsonl|gz|zip|zst)$/i.test(name);

/** What systems leave beside people's files. */
export const isHidden = (name: string): boolean => /^(?:\.[^.].*|__MACOSX|Thumbs\.db|desktop\.ini)$/i.test(name);
