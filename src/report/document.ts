import { html, raw } from 'hono/html';
import { type Pieces, pieceDefinitions } from './diagram.ts';
import { STYLE } from './style.ts';

/** One file that needs nothing else: no script, font or picture is fetched. */
export const documentOf = (title: string, pieces: Pieces, content: unknown, ownStyle = ''): string =>
  String(html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${raw(STYLE + ownStyle)}</style></head>
<body>${pieceDefinitions(pieces)}<main>${content}</main></body></html>
`);
