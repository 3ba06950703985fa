import { resolve, type Bases, type HouseChart } from 'smallball/core';
import { choices, readingsOf, type RowReading } from 'smallball/sheet';

// Turns taps into the words that a key takes. Every choice is tried on the real reader before it is offered.

/** A label, its words, and the scorebook lines that it stands for. */
export type BatterChoice = [label: string, words: string, lines?: RegExp];

export const USUAL: BatterChoice[] = [
  ['Still up', 'batter holds', /^(No play|Advance|SB|CS|PK)/],
  ['Out', 'batter out', /^OUT/],
  ['Walk', 'walk', /^BB/],
  ['Single', 'single', /^1B/],
  ['Double', 'double', /^2B/],
  ['Triple', 'triple', /^3B/],
  ['Home run', 'home run', /^HR/],
];

export const RARER: BatterChoice[] = [
  ['Strikeout', 'strikeout', /^K/],
  ['Ground out', 'ground out', /^(GO|DP|TP|\d(-|U))/],
  ['Fly out', 'fly out', /^(S?F[O\d]|SF)/],
  ['Line out', 'line out', /^L/],
  ['Pop-up', 'pop up', /^P[O\d]/],
  ['Double play', 'double play'],
  ['Triple play', 'triple play'],
  ['Sacrifice', 'sacrifice', /^SH/],
  ['Fielder’s choice', 'fielder’s choice'],
  ['Safe at first', 'batter safe', /^FC/],
  ['Error', 'error', /^E/],
  ['Two-base error', 'two-base error'],
  ['Hit by pitch', 'hit by pitch', /^HBP/],
  ['Interference', 'catcher’s interference', /^CI/],
  ['Wild pitch', 'wild pitch', /^WP/],
  ['Passed ball', 'passed ball', /^PB/],
  ['Balk', 'balk', /^BK/],
  ['Lead runner steals', 'stolen base'],
  ['Lead runner caught stealing', 'caught stealing'],
  ['Lead runner picked off', 'pickoff'],
  ['Roll again', 'roll again'],
];

export const BASE_NAMES = ['', 'first', 'second', 'third', 'home'];

/** Where a runner ends, or that he is out there. */
interface Fate {
  to: number;
  out: boolean;
}

export interface Tap {
  label: string;
  isChosen: boolean;
  /** What the key would say; absent where that could not be played. */
  words?: string;
}

export interface Mending {
  batter?: BatterChoice;
  runners: { base: number; taps: Tap[] }[];
}

const isAllowed = (chart: HouseChart, bases: Bases) =>
  ([0, 1, 2] as const).some((outs) => resolve({ chart, bases, outs }).status !== 'refused');

export const allowedBases = (chart: HouseChart): Bases[] =>
  choices.bases.map(({ value }) => value).filter((bases) => isAllowed(chart, bases));

export function readingsWith(chart: HouseChart, bases?: Bases): RowReading[] {
  const read = readingsOf(chart, bases);
  return read.status === 'ok' ? read.readings : [];
}

export function kindOf(chart: HouseChart): HouseChart['kind'] {
  const read = readingsOf(chart);
  return read.status === 'ok' ? read.kind : undefined;
}

/** Makes charts that are only some words, under another's limits. */
export function trialsOf(chart: HouseChart): (words: string) => HouseChart {
  const { name, allowedBases } = chart;
  const kind = kindOf(chart);
  return (words) => ({
    version: 3,
    name,
    kind,
    allowedBases,
    columns: ['d6', 'Result'],
    rows: [['1-6', '?']],
    key: [['?', words]],
  });
}

/** Why a key could not say a trial's words. */
export function faultIn(trial: HouseChart): string | undefined {
  const read = readingsOf(trial);
  return read.status === 'ok' ? undefined : read.message.replace(/^.*?Plays as /, '');
}

const fateIn = (reading: RowReading | undefined, base: number): Fate | undefined =>
  reading?.after?.moves.find(({ from }) => from === base);

const isSame = (one?: Fate, other?: Fate) => one?.out === other?.out && (one?.out || one?.to === other?.to);

/** The ways to say a runner's fate, the plainest first. On a hit, an out at the next base would be a force. */
function wordsFor({ to, out }: Fate, base: number, batter: string): string[] {
  const hit = ['single', 'double', 'triple'].indexOf(batter) + 1;
  if (out && hit > 0) return [`out at ${BASE_NAMES[Math.min(base + hit + 1, 4)]}`];
  if (out) return [/line|pop/.test(batter) ? 'doubled off' : 'out'];
  if (to === base) return ['holds', 'holds unless forced'];
  return [to === 4 ? 'scores' : `to ${BASE_NAMES[to]}`];
}

function fatesOf(base: number): [label: string, Fate][] {
  const places = ['', '', 'Second', 'Third', 'Scores'].map((label, to): [string, Fate] => [
    label,
    { to, out: false },
  ]);
  return [['Out', { to: base, out: true }], ['Holds', { to: base, out: false }], ...places.slice(base + 1)];
}

/** The taps that would change the reading at `place`, and those that it stands at. */
export function mendingOf(chart: HouseChart, place: number): Mending {
  const allowed = allowedBases(chart).sort((a, b) => b.split('-').length - a.split('-').length);
  // Each runner is looked at with as few others on base as the chart allows.
  const runners = [1, 2, 3].flatMap((base) => {
    const bases = allowed.find((each) => each.includes(`${base}`));
    return bases ? { base, bases, fate: fateIn(readingsWith(chart, bases)[place], base) } : [];
  });
  const { playsAs, line = '' } = readingsWith(chart, allowed[0])[place] ?? {};
  const all = [...USUAL, ...RARER];
  const batter =
    all.find(([, words]) => words === playsAs?.split(',')[0]) ?? all.find(([, , lines]) => lines?.test(line));
  if (!batter || batter[1] === 'roll again') return { batter, runners: [] };

  const [, opening] = batter;
  const trial = trialsOf(chart);
  const gives = (words: string, { base, bases }: (typeof runners)[number], fate?: Fate) =>
    isSame(fateIn(readingsWith(trial(words), bases)[0], base), fate);
  /** Names only the runners who would not do as wanted anyway. */
  function say(wanted: readonly (Fate | undefined)[]): string | undefined {
    let words = opening;
    for (const [i, runner] of runners.entries()) {
      const fate = wanted[i];
      if (!fate || gives(words, runner, fate)) continue;
      const ways = wordsFor(fate, runner.base, opening).map(
        (way) => `${words}, runner on ${BASE_NAMES[runner.base]} ${way}`,
      );
      const way = ways.find((each) => gives(each, runner, fate));
      if (!way) return;
      words = way;
    }
    return words;
  }

  const fates = runners.map(({ fate }) => fate);
  const taps = (base: number, i: number) =>
    fatesOf(base).map(([label, fate]) => ({
      label,
      isChosen: isSame(fate, fates[i]),
      words: say(fates.with(i, fate)),
    }));
  return { batter, runners: runners.map(({ base }, i) => ({ base, taps: taps(base, i) })) };
}
