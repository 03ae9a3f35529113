import { html } from 'hono/html';
import type { Grades } from '../patterns/grades/grades.ts';
import { personOf } from '../patterns/person.ts';
import type { PatternReport } from '../patterns/report.ts';
import { costsPart, findingsPart, habitsPart, progressPart } from './coaching.ts';
import type { Detail } from './detail.ts';
import type { Pieces } from './diagram.ts';
import { documentOf } from './document.ts';
import { type FirstPage, firstPage } from './first-page.ts';
import { type Exercise, practicePart } from './practice.ts';
import { statisticsPart } from './statistics.ts';

export interface Contents {
  first: FirstPage;
  report: PatternReport;
  detail: Detail;
  exercises: readonly Exercise[];
  grades: Grades;
}

export function reportPage({ first, report, detail, exercises, grades }: Contents, pieces: Pieces): string {
  const advised = first.priorities.map(({ id }) => id);
  return documentOf(
    `${first.player}: Pawnprint report`,
    pieces,
    html`${firstPage(first)}
  ${report.games > 0 && [costsPart(report, detail, advised), habitsPart(detail), findingsPart(report, detail), progressPart(report)]}
  ${exercises.length > 0 && practicePart(exercises, personOf(report))}
  ${statisticsPart(report, grades)}
`,
  );
}
