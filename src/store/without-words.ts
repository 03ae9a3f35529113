// The step to format 10. Earlier formats kept our sentences in goals, cards and sessions.
// A damaged row is left as it is, or it would keep the whole library from opening.

/** What follows some words in a text. Null if it does not have them. */
const following = (text: string, words: string): string =>
  `substr(${text}, nullif(instr(${text}, '${words}'), 0) + ${words.length})`;

const firstWord = (text: string): string => `substr(${text}, 1, instr(${text} || ' ', ' ') - 1)`;

const [TITLE, ADVICE] = ["(json ->> 'title')", "(json ->> 'advice')"];

// A habit's moves were kept nowhere but in its words. A patch leaves out what is null.
const GOALS = `
  UPDATE goals SET json = json_patch(json, json_object('habit', json_object(
    'move', ${firstWord(`coalesce(${following(TITLE, ' an early ')}, ${following(TITLE, 'Stop playing ')})`)},
    'isInSeveral', iif(instr(${TITLE}, ' an early '), json('true'), NULL),
    'way', ${following(TITLE, ' after ')},
    'opening', coalesce(${following(TITLE, ' in the ')}, ${following(TITLE, ' in ')}),
    'best', ${firstWord(following(ADVICE, 'by heart: '))}
  ))) WHERE id GLOB 'habit/*' AND json_valid(json);
  UPDATE goals SET json = json_remove(json, '$.kind', '$.title', '$.advice') WHERE json_valid(json);`;

const CARDS = `
  UPDATE cards SET puzzle = (
    SELECT json_group_object(key, value) FROM json_each(puzzle)
    WHERE key IN ('gameId', 'ply', 'fen', 'color', 'uci', 'scale')
  ) WHERE json_valid(puzzle);`;

/** A list in some JSON, with each item changed. `change` calls the item `name.value`. */
const mapped = (json: string, path: string, name: string, change: string): string =>
  `'${path}', json((SELECT json_group_array(json(${change})) FROM json_each(${json}, '${path}') AS ${name}))`;

const candidates = (json: string, path: string): string =>
  mapped(json, path, 'candidate', "json_remove(candidate.value, '$.why')");

/** A lesson's card had the coach's question inside its prompt. The session's scope has it by itself. */
const QUESTION = `(
  SELECT star.value ->> 'question' FROM json_each(sittings.scope, '$[2].lesson.stars') AS star
  WHERE star.value ->> 'fen' = card.value ->> 'fen'
  ORDER BY star.value ->> 'note' = card.value ->> 'note' DESC
)`;

const CARD = `json_set(
  json_remove(card.value, '$.why', '$.reason', '$.game.caption'),
  '$.question', coalesce(${QUESTION}, ''),
  ${mapped('card.value', '$.steps', 'step', "json_remove(step.value, '$.prompt', '$.comment', '$.error.judgement')")}
)`;

const SESSIONS = `
  UPDATE sittings SET json = json_set(
    json_patch(json, json_object('title', NULL, 'lesson', scope ->> '$[2].lesson.name')),
    ${mapped('sittings.json', '$.cards', 'card', CARD)},
    ${candidates('sittings.json', '$.used')},
    ${mapped('sittings.json', '$.sources', 'source', `json_set(source.value, ${candidates('source.value', '$.leads')})`)}
  ) WHERE json_valid(json) AND json_valid(scope);`;

export const WITHOUT_WORDS = GOALS + CARDS + SESSIONS;
