/** Six positions to a page, on A4 and on Letter. */
export const HOMEWORK_STYLE = `
main { overflow-wrap: anywhere }
.sheet { display: flex; flex-wrap: wrap; align-items: end; justify-content: space-between; gap: 0 2em }
.sheet h1 { font-size: 1.5em; line-height: 1.2 }
.pupil { width: 16em; border-bottom: 1px solid #77716a; color: #5d584e }
.tasks { display: grid; grid-template-columns: 1fr 1fr; gap: 3mm 10mm; margin-top: 3mm }
.task { display: flex; flex-direction: column; min-width: 0 }
.task .board { width: 52mm; max-width: none }
.rules { margin-top: auto }
.rules i { display: block; height: 6.5mm; border-bottom: 1px solid #a9a397 }
.own-words { white-space: pre-line }
.solutions { break-before: page }
.solution { display: grid; grid-template-columns: 34mm minmax(0, 1fr); align-items: start; gap: 5mm; margin: 3mm 0 }
.solution .number { margin-right: .4em; padding: 0 .45em; border: 1px solid; border-radius: 1em }
.solution .note { padding-left: .7em; border-left: 2px solid #1f6f5c }
@media screen { .tasks { row-gap: 2em } .task .board { width: min(100%, 280px) } .solutions { margin-top: 5em } }
@media screen and (max-width: 560px) { .tasks { grid-template-columns: 1fr } .solution { grid-template-columns: 1fr; gap: 0 } }
`;
