import { expect, test } from 'vitest';
import { gamesAfterLoss } from './history.ts';

/** Takes "10:00:00 lost blitz". */
function followers(...lines) {
  const games = lines.map((line) => {
    const [time, outcome, speed = 'blitz'] = line.split(' ');
    return {
      id: time,
      color: 'white',
      result: outcome === 'lost' ? '0-1' : '1-0',
      playedAt: `2025-01-01T${time}`,
      speed,
    };
  });
  return [...gamesAfterLoss(games)];
}

test('only a game begun soon after a loss follows it', () => {
  expect(followers('10:00:00 lost', '10:20:00 lost', '15:00:00 won', '15:10:00 won')).toEqual(['10:20:00']);
});

test.each([
  ['daily games begun together', '10:00:00 lost daily', '10:00:07 won daily'],
  ['a live game after a daily one was begun', '10:00:00 lost daily', '10:10:00 won'],
  ['a daily game begun after a live loss', '10:00:00 lost', '10:10:00 won daily'],
  ['games that may be daily', '10:00:00 lost unknown', '10:10:00 won unknown'],
  ['the boards of a simultaneous display', '10:00:00 lost classical', '10:00:40 won classical'],
  ["rounds that all carry the event's time", '10:00:00 lost', '10:00:00 won'],
])('%s: no game follows a loss', (_, ...lines) => expect(followers(...lines)).toEqual([]));

test('a daily game begun between two live ones does not part them', () => {
  expect(followers('10:00:00 lost', '10:05:00 won daily', '10:10:00 won')).toEqual(['10:10:00']);
});
