import { count } from '../../wording.ts';
import type { ClockDrill } from '../clock-drills.ts';
import { THEMES } from '../themes.ts';
import type { Task } from '../week.ts';
import { TEACHINGS } from './lessons.ts';

export const DRILL_WORDS: Record<ClockDrill, { title: string; note: string }> = {
  pace: { title: 'Beat the clock', note: 'Easy moves in a few seconds each' },
  moments: { title: 'When to think', note: 'Tell a calm position from a critical one' },
};

export function taskInWords(task: Task): { title: string; note?: string } {
  const note = `Try ${count(task.of, 'position')}`;
  switch (task.code) {
    case 'positions':
      return { title: note, note: 'Of any kind, on any days' };
    case 'games':
      return { title: `Play ${count(task.of, 'game')}` };
    case 'repertoire':
      return { title: 'The repertoire', note: `Drill ${count(task.of, 'line')}` };
    case 'idea':
      return { title: TEACHINGS[task.lesson].name, note };
    case 'endgame':
      return { title: TEACHINGS[task.lesson].name, note: `Solve ${count(task.of, 'position')} without a hint` };
    case 'clock':
      return { title: DRILL_WORDS[task.drill].title, note };
    case 'theme':
      return { title: THEMES[task.theme].title, note };
  }
}
