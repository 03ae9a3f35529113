import { count } from '../../wording.ts';
import type { ClockDrill } from '../clock-drills.ts';
import { THEMES } from '../themes.ts';
import type { Task } from '../week.ts';
import { TEACHINGS } from './lessons.ts';

export const DRILL_WORDS: Record<ClockDrill, { title: string; note: string }> = {
  pace: { title: 'Beat the clock', note: 'Easy moves in a few seconds each' },
  moments: { title: 'When to think', note: 'Tell a calm position from a critical one' },
};

export function taskInWords(task: Task): string {
  switch (task.code) {
    case 'positions':
      return `Try ${count(task.of, 'position')}`;
    case 'games':
      return `Play ${count(task.of, 'game')}`;
    case 'repertoire':
      return `Drill ${count(task.of, 'repertoire line')}`;
    case 'idea':
    case 'endgame':
      return TEACHINGS[task.lesson].name;
    case 'clock':
      return DRILL_WORDS[task.drill].title;
    case 'theme':
      return THEMES[task.theme].title;
  }
}
