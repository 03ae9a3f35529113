import { beforeAll } from 'vitest';
import { CHECKING, SETTLING } from '../../src/analysis/recipes.ts';
import { Checker } from '../../src/app/analysis/checker.ts';
import { Reasons } from '../../src/app/analysis/reasons.ts';
import { judgeInSession, keepAnswer } from '../../src/app/practice/answers.ts';
import { readyCards, startSession } from '../../src/app/practice/sessions.ts';
import { TRUSTED_NODES } from '../../src/explain/consequence.ts';
import { NODES } from '../../src/practice/search.ts';

/** For a file whose tests are not about how deep practice, settling and checks look. Their searches take a tenth of the time. */
export function searchBriefly() {
  const [practice, settling, checking] = [{ ...NODES }, { ...SETTLING }, { ...CHECKING }];
  beforeAll(() => {
    for (const name of Object.keys(NODES)) NODES[name] = Math.max(TRUSTED_NODES, NODES[name] / 10);
    SETTLING.rounds = SETTLING.rounds.slice(1).map((round) => ({ ...round, nodes: round.nodes / 10 }));
    Object.assign(CHECKING, {
      rootNodes: [TRUSTED_NODES],
      moveNodes: TRUSTED_NODES,
      trialNodes: TRUSTED_NODES,
      onwardNodes: CHECKING.onwardNodes / 10,
      doubt: { ...CHECKING.doubt, nodes: TRUSTED_NODES },
    });
    return () => {
      Object.assign(CHECKING, checking);
      Object.assign(NODES, practice);
      Object.assign(SETTLING, settling);
    };
  });
}

/** As much of a workspace as practice needs, without analysis in the background. */
export const forPractice = (session, liveEngine) => ({
  ...session,
  liveEngine,
  reasons: new Reasons(liveEngine, new Checker(liveEngine, session.host.model, session.library), session.tell),
  settings: () => ({ weekMinutes: 60 }),
  async cached(read, question) {
    return { revision: 0, value: await read(this, question) };
  },
  inTurn: (_kind, work) => work(),
});

/** A new session with all its cards made, and the ways to answer them. `cards` leaves the fresh positions out. */
export async function practise(workspace, view, scope = {}, now = new Date()) {
  const [at, day] = [now.toISOString(), crypto.randomUUID()];
  let session = await startSession(workspace, view, scope, { day, now });
  while (session.cards.length < session.length)
    session = await readyCards(workspace, session.id, session.cards.length, now);
  const { id: sitting, cards: all } = session;
  const cards = all.filter(({ kind }) => kind !== 'fresh');
  const refTo = (index) => ({ sitting, index: all.indexOf(cards[index]) });
  return {
    sitting,
    all,
    cards,
    /** In the position of the card's error. */
    tryMove(uci, index = 0) {
      const step = { fen: cards[index].fen, moves: [], ask: 'better', answers: [] };
      return judgeInSession(workspace, refTo(index), step, uci);
    },
    answer: (outcome, index = 0) =>
      keepAnswer(workspace, { ...refTo(index), outcome, tries: [], at, day: at.slice(0, 10) }),
  };
}

/** The same through the routes: the first card of a new session. */
export async function firstCard(server, query) {
  const { id } = await server.post(`practice/start?${query}`, { day: '2025-06-01' });
  return (await server.post('practice/cards', { sitting: id, have: 0 })).cards[0];
}
