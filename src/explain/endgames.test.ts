import { describe, expect, test } from 'vitest';
import { ENDGAME_CASES, endgameFacts } from '../../test/support/endgames.ts';
import { resultChangeIn } from './endgames/outcome.ts';
import { endgameIdeaIn } from './endgames.ts';
import { sanOfPly } from './ply.ts';
import { endgameInWords } from './words/endgames.ts';

describe.each(Object.entries(ENDGAME_CASES))('%s', (_, { error, idea, nearly }) => {
  test('is found, at the start of its line', () => {
    const facts = endgameFacts(error);
    const found = endgameIdeaIn(facts);
    expect(found).toMatchObject(idea);
    const { plies } = found.about === 'better' ? facts.best : facts.reply;
    expect(found.shown).toEqual(plies.slice(0, Math.max(1, found.shown.length)));
    // A refutation is also shown for a wrong try, and must not give the solution away.
    if (found.about === 'refutation')
      expect(endgameInWords(found, facts).fault.split(/[ .,:]/)).not.toContain(sanOfPly(facts.best.plies[0]));
  });

  test('is not found where it makes no difference', () => {
    expect(endgameIdeaIn(endgameFacts({ ...error, ...nearly }))?.kind).not.toBe(idea.kind);
  });
});

const PAWNS = ENDGAME_CASES['a king that gets round'].error;
const LONE_PAWN = ENDGAME_CASES['a key square missed'].error;
const ROOKS = { fen: '2r2rk1/5ppp/8/8/8/8/5PPP/3RR1K1 w', move: 'h3', best: 'g3', reply: 'h6' };

test.each([
  ['a draw that is lost', PAWNS, { from: 'drawn', to: 'lost' }],
  ['a score that leaves it open', { ...PAWNS, scores: [0, -200] }, undefined],
  ['a level score among many pieces', { ...ROOKS, scores: [0, -600] }, undefined],
  ['three men, whatever an engine made of them', { ...LONE_PAWN, scores: [150, 90] }, { from: 'won', to: 'drawn' }],
])('the change of result: %s', (_, error, change) => {
  expect(resultChangeIn(endgameFacts(error))).toEqual(change);
});
