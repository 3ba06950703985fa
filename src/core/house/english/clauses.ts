import { BATTER } from '../../model/bases.js';
import { isSameJson, keysOf } from '../../model/values.js';
import { unmarked } from '../marks.js';
import { ACTIONS, PLAYERS } from './players.js';
import type { Fate, Order, Reading, Result, Who } from './reading.js';
import { RESULTS } from './results.js';
import { BASE, baseOf, standardize, take } from './words.js';

const LONGEST_RESULT = 300;
const JOINT = /^(?:[ ,;:.!()&-]|\+(?= [a-z])|(?:and|but|then|with|on(?: throw| play)?)\b)+/;

/** Whose a cell is. In a player's own column, he is the subject of every bare verb. */
export interface Voice {
  owner?: Who;
  /** The table is about stealing, so a bare "safe" or "out" is the runner's. */
  isRunning?: boolean;
}

type Clause = [Partial<Reading>, rest: string];

/** One player or a list of them, such as `batter and lead runner`. */
function takePlayers(text: string): [Who[], rest: string] | undefined {
  const [players, rest = ''] = take(PLAYERS, text) ?? [];
  if (!players) return;
  const [joint] = /^(?:, and|,|and|&) /.exec(rest) ?? [];
  const [more, after = rest] = (joint && takePlayers(rest.slice(joint.length))) || [];
  return [[...players, ...(more ?? [])], after];
}

function playerClause(text: string): Clause | undefined {
  const [players, rest = ''] = takePlayers(text) ?? [];
  if (!players) return;
  const [action, after = ''] = take(ACTIONS, rest.replace(/^(?:: |all |both |also )/, '')) ?? [];
  const acted: Clause | undefined = action && [{ orders: players.map((who) => ({ ...action, who })) }, after];
  return longest(acted, isSameJson(players, [BATTER]) ? take(RESULTS, rest) : undefined);
}

/** An action with no subject, where only one player can be meant. */
function bareAction(action: Fate, { owner, isRunning }: Voice): Partial<Reading> | undefined {
  const by = (who: Who) => ({ orders: [{ ...action, who }] });
  if (action.event && !owner) return { implied: [{ ...action, who: 'lead' }], event: action.event };
  if (owner !== undefined) return by(owner);
  if (isRunning || (action.to ?? 0) > 1) return by('lead');
  if ((action.out || action.isSafe) && action.gain === undefined) return by(BATTER);
}

function bareClause(text: string, voice: Voice): Clause | undefined {
  const [action, rest = ''] = take(ACTIONS, text) ?? [];
  const said = action && bareAction(action, voice);
  return said && [said, rest];
}

const longest = (...clauses: (Clause | undefined)[]) =>
  clauses.reduce((best, next) => (next && (!best || next[1].length < best[1].length) ? next : best));

/** A runner's column holds nothing of the batter's, such as a walk. */
const suits = ({ owner }: Voice, { ball, batter, runnersOut, covering }: Result) =>
  !owner || !(ball ?? batter ?? runnersOut ?? covering);

/** Adds what a clause says, unless that contradicts what is there. */
export function combine(
  reading: Reading,
  { orders = [], implied = [], ...facts }: Partial<Reading>,
): Reading | undefined {
  const said: Partial<Reading> = { ...facts };
  const event = orders.find((order) => order.event)?.event;
  if (event) said.event = event;
  const differs = (key: keyof Reading) => reading[key] !== undefined && !isSameJson(reading[key], said[key]);
  const clashes = (order: Order) =>
    reading.orders.some((other) => other.who === order.who && !isSameJson(other, order));
  if (keysOf(said).some(differs) || orders.some(clashes)) return;
  return {
    ...reading,
    ...said,
    orders: [...reading.orders, ...orders],
    implied: [...(reading.implied ?? []), ...implied],
  };
}

/** Whether the batter is both given a base and put out short of it, or the like. */
export function isAbsurd({
  orders,
  hitBases = 0,
  ball,
  error,
  runnersOut = 0,
  batter: named,
}: Reading): boolean {
  const batter = orders.find(({ who }) => who === BATTER);
  const reached = batter?.to ?? batter?.gain ?? (batter?.out ? 1 : hitBases);
  const isFreePass = ball === 'walk' || ball === 'hit-by-pitch';
  if (batter?.event || (error && (named?.out || batter?.out) && hitBases === 0)) return true;
  if (hitBases > 0) return reached < hitBases + (batter?.out ? 1 : 0) || runnersOut > 0 || ball === 'miss';
  return (
    (isFreePass && (batter?.out === true || batter?.gain === 0)) || (ball === 'miss' && !!(batter ?? named))
  );
}

/** Reads a cell of baseball English whole, or not at all. */
export function readCell(cell: string, voice: Voice = {}): Reading | undefined {
  if (cell.length > LONGEST_RESULT) return;
  let rest = standardize(cell).replace(JOINT, '');
  // In a player's column a base alone is where he goes, though `2B` is the batter's double.
  if (voice.owner !== undefined && RegExp(`^${BASE}\\.?$`).test(rest) && (voice.owner || !/^\db/.test(rest)))
    return { orders: [{ who: voice.owner, to: baseOf(rest.replace('.', '')) }] };

  let reading: Reading | undefined = rest ? { orders: [] } : undefined;
  while (reading && rest) {
    const result = take(RESULTS, rest);
    // After a hit, "out at second" could be anybody.
    const bare = reading.hitBases && voice.owner === undefined ? undefined : bareClause(rest, voice);
    const clause = longest(result && suits(voice, result[0]) ? result : undefined, playerClause(rest), bare);
    reading = clause && combine(reading, clause[0]);
    rest = clause?.[1].replace(JOINT, '') ?? '';
  }
  return reading && !isAbsurd(reading) ? reading : undefined;
}

/** A cell that sends the play to another table. */
export interface Lead {
  /** The table's name, as it was written. */
  name: string;
  /** The words before, such as `Close play`. */
  before: string;
}

export function readLead(cell: string): Lead | undefined {
  if (cell.length > LONGEST_RESULT) return;
  const form = /^(.*?[.,;:!?(–—-] ?)??(?:then )?(?:go to|see|roll (?:again )?on|→) (.+?)[.!) ]*$/iu;
  const [, before = '', name] = form.exec(unmarked(cell)) ?? [];
  const isTable = name && !RegExp(`^${BASE}$`).test(standardize(name));
  if (isTable) return { name, before: before.replace(/[,;:( –—-]+$/, '') };
}
