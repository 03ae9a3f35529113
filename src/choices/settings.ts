import * as z from 'zod/mini';
import { MOST_WORKERS } from '../analysis/analyst.ts';
import { EFFORTS, type Effort } from '../chess/evaluation.ts';
import { STEPS, USUAL_STEP } from '../chess/rating.ts';
import { SCALES, type Scale } from '../grading/labels.ts';

export const SECTIONS = ['Analysis', 'Display', 'Sync'] as const;

export const WEEK_MINUTES = [30, 60, 120];

export interface SettingEntry<Value> {
  shape: z.ZodMiniType<Value, Value>;
  initial(device: { cores: number; isSparing?: boolean }): Value;
  /** It suits one device, and a sparing one does not take it from a backup. */
  isOfDevice?: boolean;
  label: string;
  restartsAnalysis: boolean;
  /** Its place on the settings page: a menu if it has `choices`, else text. Without this, another page sets it. */
  form?: {
    section: (typeof SECTIONS)[number];
    help: string;
    choices?(cores: number): [value: Value, label: string][];
  };
}

const setting = <Value>(entry: SettingEntry<Value>) => entry;

/** The app's choices. The command line takes effort, workers and scale from its flags instead. */
const SETTINGS = {
  effort: setting<Effort>({
    shape: z.enum(EFFORTS),
    initial: ({ isSparing }) => (isSparing ? 'quick' : 'standard'),
    isOfDevice: true,
    label: 'Effort',
    restartsAnalysis: true,
    form: {
      section: 'Analysis',
      help: 'Every game gets a quick pass first, and is then refined to this effort, starting with the games that you see first.',
      choices: () => [
        ['quick', 'Quick'],
        ['standard', 'Standard: about 5 times as long as Quick'],
        ['deep', 'Deep: about 25 times as long as Quick'],
      ],
    },
  }),
  workers: setting<number>({
    shape: z.int().check(z.minimum(1), z.maximum(MOST_WORKERS)),
    initial: ({ cores }) => cores,
    isOfDevice: true,
    label: 'Engines at once',
    restartsAnalysis: true,
    form: {
      section: 'Analysis',
      help: 'More are faster, and fewer leave the device cooler. Results are the same with any number.',
      choices: (cores) => Array.from({ length: cores }, (_, index) => [index + 1, String(index + 1)]),
    },
  }),
  scale: setting<Scale>({
    shape: z.enum(SCALES),
    initial: () => 'centipawn',
    label: 'Scale',
    restartsAnalysis: false,
    form: {
      section: 'Display',
      help: 'Both scales come from the same scores, so switching needs no new analysis.',
      choices: () => [
        ['centipawn', "Centipawns: Pawnprint's five labels"],
        ['lichess', 'Winning chances, as on Lichess'],
      ],
    },
  }),
  syncOnOpening: setting<boolean>({
    shape: z.boolean(),
    initial: () => true,
    label: 'Fetch new games',
    restartsAnalysis: false,
    form: {
      section: 'Sync',
      help: 'For the accounts of the player shown, and at most once a minute.',
      choices: () => [
        [true, 'When Today is opened'],
        [false, 'Only when I ask'],
      ],
    },
  }),
  contact: setting<string>({
    shape: z.string().check(z.maxLength(200)),
    initial: () => '',
    label: 'Contact, such as your email address',
    restartsAnalysis: false,
    form: {
      section: 'Sync',
      help: 'Chess.com may refuse programs that give no way to reach their user. It is sent to no other site.',
    },
  }),
  /** How many rating points higher the next level is. Unlike a target, it suits every player and speed. */
  step: setting<number>({
    shape: z.literal(STEPS),
    initial: () => USUAL_STEP,
    label: 'Next level',
    restartsAnalysis: false,
  }),
  /** For practice, in a week. */
  weekMinutes: setting<number>({
    shape: z.literal(WEEK_MINUTES),
    initial: () => 60,
    label: 'Time for practice',
    restartsAnalysis: false,
  }),
  paused: setting<boolean>({ shape: z.boolean(), initial: () => false, label: 'Pause', restartsAnalysis: true }),
  /** Whose games are meant when nobody is named. */
  player: setting<string>({
    shape: z.string().check(z.maxLength(10_000)),
    initial: () => '',
    label: 'Player',
    restartsAnalysis: false,
  }),
};

export type SettingName = keyof typeof SETTINGS;
export type Settings = { [Name in SettingName]: ReturnType<(typeof SETTINGS)[Name]['initial']> };

export const SETTING_ENTRIES = Object.entries(SETTINGS) as [SettingName, SettingEntry<Settings[SettingName]>][];
