export const STYLE = `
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
polyline { fill: none; stroke-width: 2 }
.own { stroke: #1f6f5c }
.opponents { stroke: #77716a; stroke-dasharray: 5 4 }
table { width: 100%; border-collapse: collapse; font-size: .87em; font-variant-numeric: tabular-nums; margin: .8em 0 }
th, td { padding: .2em .5em; text-align: right; border-bottom: 1px solid #e3dfd5 }
th:first-child, td:first-child { text-align: left }
.bar { width: 30% }
.bar i { display: block; height: .7em; background: #1f6f5c; print-color-adjust: exact }
ul { padding-left: 1.2em }
@page { margin: 16mm }
@media print { body { margin: 0; max-width: none; font-size: 10pt } }
@media screen and (max-width: 560px) { .charts, .boards { grid-template-columns: 1fr } .board { max-width: 260px } table { display: block; overflow-x: auto } }
`;
