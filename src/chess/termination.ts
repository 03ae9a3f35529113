// What a record's words say of how the game ended.

import type { GameEnding } from './ending.ts';
import type { Game } from './game.ts';

// Each is matched at the end of a text, since Chess.com and FICS put a player's name first.
const IN_ENGLISH: [GameEnding, RegExp][] = [
  ['time', /(?:on time|time forfeit|^time(?:out)?|time(?:out vs| and) insufficient material|out of time\b.*)$/],
  ['resignation', /(?:resignation|resigns|resigned)$/],
  ['abandoned', /(?:abandoned|abandonment|left the game|by disconnection|disconnects|stalled connection)$/],
  ['agreement', /(?:agreement|draw agreed)$/],
  ['repetition', /repetition$/],
  ['fifty-move rule', /(?:50|fifty)[- ]moves?[- ]rule$/],
  ['insufficient material', /insufficient (?:mating )?material$/],
  ['adjudication', /adjudication$/],
  ['rules infraction', /(?:rules infraction|cheat detected|illegal move)$/],
];

/** Any of these words. One in Latin letters must stand alone, unless it ends in `*`, so that none is found inside a name. */
function anyOf(words: string): RegExp {
  const alone = (word: string) =>
    /^[a-zč]/.test(word) ? `(?<![\\w-])${word.endsWith('*') ? word.slice(0, -1) : `${word}(?![\\w-])`}` : word;
  return new RegExp(words.split(/,\s*/).map(alone).join('|'));
}

const MATERIAL = anyOf('materi*, matéri*, materyal, матери, матері, 子力, 기물, 駒');

/**
 * Chess.com writes the tag in the language of whoever saves the game, and rewords it from time to time. So these are
 * the telling words, not whole sentences. The first ending that fits counts.
 */
const IN_OTHER_LANGUAGES: [GameEnding, RegExp][] = [
  [
    'abandoned',
    anyOf(`abandonnée, abandonad*, abbandonata, abandonat*, verlassen, abgebrochen, verlaten, porzuc*, opuści*,
      opuštěn*, övergiv*, terk edil*, ditinggalkan, покин, заброш`),
  ],
  [
    'time',
    anyOf(`temps, tiempo, tempo, timp*, zeit*, tijd*, tid, tiden, czas*, čas*, idő*, ajalla, aika, zaman*, süre*, waktu,
      vrijeme, vremen*, thời gian, hết giờ, време, время, часом, часу, χρόνο, وقت, زمان, זמן, समय, เวลา, 時間, 时间, 超时,
      超時, 시간`),
  ],
  [
    'resignation',
    // In Portuguese "abandono" is said of leaving too.
    anyOf(`abandon, abandono(?<!(?:venceu|ganhou|vitória).*), abbandono, desistência, rendición, resa, aufgabe,
      aufgegeben, opgave, opgeven, opgegeven, rezygnac*, rezignac*, podda*, vzd*, predaj*, felad*, luovut*, uppgiv*,
      gav upp, terk, terkle, çekil*, pes, menyerah, đầu hàng, сдал, сдач, здав, здач, παραίτησ, استسلام, 投了, 认输, 認輸, 기권`),
  ],
  [
    'agreement',
    anyOf(`accord, accordo, acuerdo, acordo, acord, einigung, vereinbarung, übereinkunft, overeen*, porozumieni*, dohod*,
      anlaşma*, kesepakatan, соглас, соглаш, згод, 合意, 합의`),
  ],
  [
    'repetition',
    anyOf('répétition, repeti*, ripetizione, [a-z]*wiederholung, [a-z]*herhaling, powtórz*, tekrar*, повтор'),
  ],
  ['insufficient material', MATERIAL],
];

const DRAWS_ONLY: readonly GameEnding[] = ['agreement', 'repetition', 'fifty-move rule', 'insufficient material'];

export interface Told {
  ending: GameEnding;
  /** Whether the same words say that a side had too little to mate with. */
  namesMaterial: boolean;
}

type Written = Pick<Game, 'result' | 'tags'>;

function toldIn(text: string, phrases: typeof IN_ENGLISH, { result }: Written): Told | undefined {
  const words = text.toLowerCase().replace(/[.\s]+$/, '');
  const fits = (ending: GameEnding) => (result === '1/2-1/2' ? ending !== 'resignation' : !DRAWS_ONLY.includes(ending));
  const [ending] = phrases.find(([each, phrase]) => fits(each) && phrase.test(words)) ?? [];
  return ending && { ending, namesMaterial: MATERIAL.test(words) };
}

/** Longer words are somebody's notes, and not a server's. */
const LONGEST_PHRASE = 120;

export function toldByTag(game: Written): Told | undefined {
  const { Termination: tag, White, Black } = game.tags;
  if (!tag || tag === 'Normal' || tag.length > LONGEST_PHRASE) return undefined;
  const winner = { '1-0': White, '0-1': Black, '1/2-1/2': '', '*': '' }[game.result];
  // A player may be called "tempo". The name comes before the reason, so only its first use goes.
  const withoutWinner = () => tag.normalize('NFC').replace(winner ?? '', '');
  return toldIn(tag, IN_ENGLISH, game) ?? toldIn(withoutWinner(), IN_OTHER_LANGUAGES, game);
}

/** Enough for the last move's comments and variations. */
const TAIL_CHARACTERS = 2000;
const PIECE = /\{[^{}]*\}|[()]|[^\s{}()]+/g;
const RESULT_OR_GLYPH = /^[\d½/:$-]+$/;
const COMMAND_OR_ASIDE = /\[[^\]]*\]|\((?:[^()]|\([^()]*\))*\)/g;

/** The comments on the last move, the last first. */
function closingComments(text: string): string[] {
  const comments: string[] = [];
  let depth = 0;
  for (const piece of text.slice(-TAIL_CHARACTERS).match(PIECE)?.reverse() ?? []) {
    if (piece === ')' || piece === '(') depth += piece === ')' ? 1 : -1;
    else if (depth > 0) continue;
    else if (piece.startsWith('{')) comments.push(piece.slice(1, -1));
    else if (!RESULT_OR_GLYPH.test(piece)) break;
  }
  return comments;
}

/** Servers and engine matches say how a game ended in a short sentence after the last move. */
export function toldByComment(game: Written & Pick<Game, 'text'>): Told | undefined {
  if (!game.text.includes('}')) return undefined;
  return closingComments(game.text)
    .flatMap((comment) => comment.replace(COMMAND_OR_ASIDE, '').replace(/\s+/g, ' ').split('. ').reverse())
    .map((sentence) => (sentence.length > LONGEST_PHRASE ? undefined : toldIn(sentence, IN_ENGLISH, game)))
    .find(Boolean);
}
