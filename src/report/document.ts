import { html, raw } from 'hono/html';
import { type Pieces, pieceDefinitions } from './diagram.ts';

const STYLE = `
body { font: 15px/1.45 system-ui, sans-serif; color: #22201c; background: #fff; max-width: 780px; margin: 2em auto; padding: 0 1em }
h1 { margin: 0; overflow-wrap: anywhere }
h2 { margin: 1.5em 0 .5em; border-bottom: 1px solid #d8d3c8; break-after: avoid }
h3 { font-size: 1.05em; margin: .8em 0 .2em }
.quiet, figcaption { color: #5d584e; font-size: .87em }
p { margin: .3em 0 }
article, figure, tr, li, .whole { break-inside: avoid }
figure { margin: 0 }
.boards, .charts { display: grid; gap: .8em 1.2em; margin: .6em 0 }
.boards { grid-template-columns: repeat(3, 1fr) }
article .board { max-width: 200px }
.board { display: block }
.charts { grid-template-columns: 1fr 1fr }
svg text { fill: #5d584e; text-anchor: middle }
.board text { font-size: 3.4px }
.board line { stroke-width: 1.7; opacity: .85 }
.played { stroke: #c0392b; fill: #c0392b }
.better { stroke: #1b7a43; fill: #1b7a43 }
marker path.played, marker path.better { stroke: none }
.chart text { font-size: 10px }
.grid { stroke: #e3dfd5 }
.band { fill: #1f6f5c; opacity: .15 }
.band.theirs { fill: #77716a }
polyline { fill: none; stroke-width: 2 }
.own { stroke: #1f6f5c }
.opponents { stroke: #77716a; stroke-dasharray: 5 4 }
table { width: 100%; border-collapse: collapse; font-size: .87em; font-variant-numeric: tabular-nums; margin: .8em 0 }
th, td { padding: .2em .5em; text-align: right; border-bottom: 1px solid #e3dfd5 }
th:first-child, td:first-child { text-align: left }
.bar { width: 30% }
.bar i { display: block; height: .7em; background: #1f6f5c; print-color-adjust: exact }
ul { padding-left: 1.2em }
.grades, .heat { table-layout: fixed; break-inside: avoid }
.grades th:first-child { width: 21% }
.grades th:nth-child(2) { width: 7% }
.grades tbody > * > * { vertical-align: top }
.grades th, .grades td { padding-inline: .25em }
.grades thead, .heat thead { font-size: .8em }
.grades thead .score { width: 14% }
.grades tbody th, .heat tbody th { font-weight: 400 }
.grades small, .heat td small { display: block }
.grades small, .heat small, .thin { color: #5d584e }
.thin { font-style: italic }
.symbol { display: none }
.mark { padding: 0 .35em; border: 1px solid; border-radius: 1em; font-size: .8em; font-style: normal; white-space: nowrap; color: #a3231b; background: #fff }
.mark.strength { color: #1b6654 }
.heat th, .heat td { padding: .15em 0; text-align: center; line-height: 1.25 }
.heat th:first-child { width: 20%; text-align: left }
.heat td { border: 1px solid #fff; print-color-adjust: exact; -webkit-print-color-adjust: exact }
.heat td small { font-size: .72em }
.heat td.framed { outline: 1.5px solid #22201c; outline-offset: -2px }
.bad-1 { background: #fadcd4 } .bad-2 { background: #f5b7a7 } .bad-3 { background: #ee886d }
.good-1 { background: #d1eaef } .good-2 { background: #a1d4df } .good-3 { background: #63b7ca }
.heat [class*="-"] small { color: inherit }
.plan { display: grid; grid-template-columns: 190px 1fr; gap: 1.2em; margin: .8em 0 }
.outline td:not(:first-child) { white-space: nowrap }
@media screen and (max-width: 560px) { .plan { grid-template-columns: 1fr; gap: .3em } }
p, li, h3, figcaption { overflow-wrap: break-word }
.lesson { display: grid; grid-template-columns: 170px minmax(0, 1fr); gap: 1.1em; margin: .7em 0 }
.lesson h3 { margin-top: 0 }
.reason { padding-left: .6em; border-left: 3px solid #d8d3c8; font-size: .93em }
.first-page { break-after: page }
.first-page h2 { margin-top: .7em }
.first-page h3 { font-size: 1.15em }
.verdict { padding: 0 .5em; border: 1px solid; border-radius: 1em; font-size: .7em; font-weight: 400; white-space: nowrap; color: #5d584e }
.verdict.better { color: #1b6654 }
.verdict.worse { color: #a3231b }
.profile { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); gap: .3em 1.5em }
.skills { display: grid; grid-template-columns: auto 1fr auto; align-items: center; column-gap: .6em; font-size: .93em }
.skills b { text-align: right }
.either-way { background: linear-gradient(#77716a, #77716a) center / 1px 100% no-repeat; padding-block: .3em }
.either-way, .either-way i { print-color-adjust: exact; -webkit-print-color-adjust: exact }
.either-way i { display: block; height: .7em; background: #c9c4b8 }
.either-way .weak { background: #c0392b }
.either-way .strong { background: #1f6f5c }
.good-news { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 2fr); gap: 0 1.5em; margin-bottom: .8em }
.good-news h2 { font-size: 1.15em; color: #1b6654 }
.good-news ul { margin: .3em 0 }
.solutions { break-before: page }
@media print {
  article .board { max-width: 165px }
  .lesson { grid-template-columns: 160px minmax(0, 1fr) }
  .first-page { line-height: 1.3 }
  .first-page .lesson { grid-template-columns: 155px minmax(0, 1fr); margin: .5em 0 }
  .first-page h1 { font-size: 1.5em }
  .first-page h2 { margin-bottom: .3em }
  .crowded { font-size: 8pt }
  .crowded h2 { font-size: 1.25em }
  .crowded .lesson { grid-template-columns: 115px minmax(0, 1fr) }
}
@media screen and (max-width: 560px) { .lesson, .profile, .good-news { grid-template-columns: minmax(0, 1fr); gap: .3em } .lesson { margin: 1.2em 0 } }
@page { margin: 16mm }
@media print { body { margin: 0; max-width: none; font-size: 10pt } }
@media screen and (max-width: 560px) { .charts, .boards { grid-template-columns: 1fr } .board { max-width: 260px } table { display: block; overflow-x: auto } th, td { padding-inline: .25em } .bar i { display: none } .bar { width: 0; padding: 0 } }
@media screen and (max-width: 700px) {
  .grades, .heat, .grades > *, .heat > * { display: block }
  .grades tr, .heat tr { display: grid; grid-auto-columns: minmax(0, 1fr); border-bottom: 1px solid #e3dfd5 }
  .grades tr > *, .heat tr > * { grid-row: 2; width: auto !important; padding-inline: 0; border-bottom: 0 }
  .grades tr > :nth-child(-n + 3), .heat tr > :first-child { grid-row: 1 }
  .grades tr > * { grid-column: span var(--span) }
  .grades tr > :first-child { grid-column: span 6; font-weight: 600 }
  .grades tr > :nth-child(2) { grid-column: span 2 }
  .grades .score { grid-column: span 4; padding-left: .8em }
  .grades .score small { display: inline-block }
  .grades .word, .heat td small.counts { display: none }
  .symbol { display: inline }
  .heat { font-size: .68em }
  .heat tr > :first-child { grid-column: 1 / span var(--bands); font-size: 1.25em }
  .heat thead th { overflow-wrap: normal; font-weight: 400 }
  .heat td small { font-size: .85em }
}
`;

/** One file that needs nothing else: no script, font or picture is fetched. */
export const documentOf = (title: string, pieces: Pieces, content: unknown, ownStyle = ''): string =>
  String(html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${raw(STYLE + ownStyle)}</style></head>
<body>${pieceDefinitions(pieces)}<main>${content}</main></body></html>
`);
