import { resolve, type Bases, type HouseChart } from 'smallball/core';
import { choices, readingsOf, type RowReading } from 'smallball/sheet';

// Turns taps into the words that a key takes. Every choice is tried on the real reader before it is offered.

/** A label, its words, and the scorebook lines that it stands for. */
export type BatterChoice = [label: string, words: string, lines?: RegExp];

export const USUAL: BatterChoice[] = [
  ['Still up', 'batter holds', /^(No play|Advance)/],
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
  ['Single, out stretching', 'single, batter out at second'],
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
  ['Lead runner steals', 'stolen base', /^SB/],
  ['Lead runner caught stealing', 'caught stealing', /^CS/],
  ['Lead runner picked off', 'pickoff', /^PK/],
  ['Roll again', 'roll again'],
];

const BASE_NAMES = ['', 'first', 'second', 'third', 'home'];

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
  /** One row for all the runners together, then one for each who is on base. */
  rows: { label: string; taps: Tap[] }[];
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
  const { name, allowedBases, when } = chart;
  const kind = kindOf(chart);
  return (words) => ({
    version: 3,
    name,
    kind,
    allowedBases,
    when,
    columns: ['d6', 'Result'],
    rows: [['1-6', '?']],
    key: [['?', words]],
  });
}

/** Why a key could not say a trial's words. */
export function faultIn(trial: HouseChart): string | undefined {
  const read = readingsOf(trial);
  if (read.status === 'ok') return;
  const [[, words = ''] = []] = trial.key ?? [];
  const [{ stop, meaning = '' } = {}] = readingsWith({ ...trial, rows: [['1-6', words]], key: [] });
  const fault = read.message.replace(/^.*?Plays as /, '');
  return stop && meaning.startsWith('Not')
    ? `“${words.slice(...stop)}” is not understood in ${fault}`
    : fault;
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

const TOGETHER = {
  Hold: 'runners hold',
  'Up one': 'runners advance 1',
  'Up two': 'runners advance 2',
  Score: 'runners score',
};

const without = (words: string, opening: string) =>
  words
    .split(', ')
    .filter((clause) => !clause.startsWith(opening))
    .join(', ');

function batterIn({ playsAs = '', line }: RowReading): BatterChoice | undefined {
  const all = [...USUAL, ...RARER];
  return (
    all.findLast(([, words]) => `${playsAs},`.startsWith(`${words},`)) ??
    all.find(([, , lines]) => lines?.test(line))
  );
}

/** The taps that would change a reading, and those that it stands at, with the runners that it is shown with. */
export function mendingOf(chart: HouseChart, reading: RowReading): Mending {
  const batter = batterIn(reading);
  const bases = reading.before?.bases;
  if (!batter || !bases) return { batter, rows: [] };
  const [, opening] = batter;
  const trial = trialsOf(chart);
  const runners = [1, 2, 3].filter((base) => bases.includes(`${base}`));
  const gives = (words: string, base: number, fate?: Fate) =>
    isSame(fateIn(readingsWith(trial(words), bases)[0], base), fate);
  const withRunner = (words: string, base: number, fate: Fate) => {
    const who = `runner on ${BASE_NAMES[base]} `;
    const rest = without(words, who);
    const ways = wordsFor(fate, base, opening).map((way) => `${rest}, ${who}${way}`);
    return ways.find((each) => gives(each, base, fate));
  };

  // A tap adds to the row's own words where a key can take them, so that their conditions stand.
  const own = reading.playsAs ?? reading.written;
  const rebuilt = (except: number) =>
    runners.reduce((words, base) => {
      const fate = fateIn(reading, base);
      return !fate || base === except || gives(words, base, fate)
        ? words
        : (withRunner(words, base, fate) ?? words);
    }, opening);
  const rows = runners.map((base) => ({
    label: `Runner on ${BASE_NAMES[base]}`,
    taps: fatesOf(base).map(([label, fate]) => {
      const isChosen = isSame(fate, fateIn(reading, base));
      return { label, isChosen, words: withRunner(own, base, fate) ?? withRunner(rebuilt(base), base, fate) };
    }),
  }));
  const together = Object.entries(TOGETHER).map(([label, clause]) => {
    const words = `${opening}, ${clause}`;
    return { label, isChosen: own.includes(clause), words: faultIn(trial(words)) ? undefined : words };
  });
  return { batter, rows: [{ label: 'All runners', taps: together }, ...rows] };
}
