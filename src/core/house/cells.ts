import type { Runner } from '../model/bases.js';

/** What a cell says of one player. */
interface Action {
  /** The standard spelling. */
  word: string;
  /** Bases gained or tried for. */
  gain: number;
  out?: boolean;
}

const GAINS = { out: 1, safe: 1, holds: 0, advances: 1, 'advances 2': 2, 'advances 3': 3 };
const BATTER_GAINS = { single: 1, double: 2, triple: 3, 'home run': 4, walk: 1, strikeout: 0, error: 1 };

export const BATTER_WORDS = Object.keys(BATTER_GAINS);
export const ACTIONS_ACCEPTED = `out, out at 2nd, safe, holds, advances, advances 2, to 3rd or scores; for the batter also ${BATTER_WORDS.join(', ')}`;

const BASE_WORDS = ['1st', '2nd', '3rd', 'home'];

/** Applied in order, they bring every usual short form to its standard spelling. */
const SPELLINGS: [RegExp, string][] = [
  [/\.$/, ''],
  [/^(1b|1 base hit|hit)$/, 'single'],
  [/^2b$/, 'double'],
  [/^3b$/, 'triple'],
  [/^(hr|home ?-?run|homer)$/, 'home run'],
  [/^(bb|w|base on balls)$/, 'walk'],
  [/^(k|so|strikes?[ -]?out)$/, 'strikeout'],
  [/^e$/, 'error'],
  [/^(single|double|triple|walk)s$/, '$1'],
  [/^(hold|stay)s?$/, 'holds'],
  [/\b(first|1b)\b/, '1st'],
  [/\b(second|2b)\b/, '2nd'],
  [/\b(third|3b)\b/, '3rd'],
  [/ bases?$/, ''],
  [/\bone$/, '1'],
  [/\btwo$/, '2'],
  [/^(adv(ances?|\.)?|up|\+) ?(?=\d$|$)/, 'advances '],
  [/^advances 1?$/, 'advances'],
  [/^((adv(ances?)? )?to |safe at )?(?=1st|2nd|3rd|home$)/, 'to '],
  [/^(score|to home)$/, 'scores'],
  [/^out (@ ?)?(?!at)/, 'out at '],
];

/** Reads a player's cell, given in plain form. A runner cannot go back, and only the batter can hit. */
export function readAction(text: string, from: Runner): Action | undefined {
  const word = SPELLINGS.reduce((result, [form, standard]) => result.replace(form, standard), text);
  const [, base] = /^(?:to|out at) (.*)/.exec(word) ?? [];
  const gains: Record<string, number> = { ...GAINS, scores: 4 - from, ...(!from && BATTER_GAINS) };
  const gain = base ? (BASE_WORDS.indexOf(base) + 1 || -1) - from : gains[word]!;
  if (gain >= 0) return { word, gain, out: word.includes('out') };
}

export const BALLS = ['bunt', 'ground', 'fly', 'line'] as const;

export const readBall = (text: string): (typeof BALLS)[number] | undefined =>
  BALLS.find((ball) => RegExp(`^(${ball}(e?r| ?ball| drive)?|${ball[0]}[bd])\\.?$`).test(text));
