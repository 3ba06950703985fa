import { callOf } from '../../core/engine/call.js';
import { checkPlay } from '../../core/engine/check.js';
import { resolveOn } from '../../core/engine/resolve.js';
import { Turn } from '../../core/engine/turn.js';
import { FULL_LIBRARY } from '../../core/library.js';
import { ruledRow, specOf, type Chart } from '../../core/model/chart.js';
import type { Done, Path, Play } from '../../core/model/play.js';
import { isSameJson, keysOf } from '../../core/model/values.js';
import { describeRolls } from '../../core/text/inputs.js';
import { rescore } from '../events/amend.js';
import type { PlayEntry } from '../state.js';
import type { Lookup } from './lookup.js';

/** The rows and steps by which a chart came to a result. */
export type Workings = Pick<Done, 'path' | 'steps'>;

/** The classic sacrifice's numbers are scattered, and a list of them would bury the row's name. */
const LONGEST_ROLLS = 12;

const movesOf = ({ moves }: Done) => moves.map(({ from, to, out }) => [from, to, out]);

/** Today's chart and its result, unless that is no longer the one recorded. */
function replay(entry: PlayEntry): { chart: Chart; result: Done } | undefined {
  const chart = checkPlay(FULL_LIBRARY, entry.play);
  if ('status' in chart) return;
  const result = resolveOn(chart, entry.play);
  if (result.status !== 'done') return;
  const ended = entry.event ? rescore({ ...entry, result }, entry.event) : result;
  return isSameJson(movesOf(ended), movesOf(entry.result)) ? { chart, result } : undefined;
}

export function workingsOf(entry: PlayEntry): Workings {
  const { path = [], steps = [] } = replay(entry)?.result ?? {};
  return { path, steps };
}

/** Such as `Sacrifice (C: 16-89)`. */
function nameRow(first: Chart, { rulings }: Play, passed: Path[number]): string {
  const chart = first.onward?.find(({ id }) => id === passed.chart) ?? first;
  const row = chart.rows.find(({ id }) => id === passed.row);
  if (!row) return passed.row;
  const { label, name = label, rolls } = ruledRow(chart, row, rulings);
  const column = chart.columns?.findIndex(({ id }) => id === passed.column) ?? -1;
  const thrown = describeRolls(rolls?.[column] ?? rolls?.[0] ?? []);
  const chosenBy = rolls ? thrown.length <= LONGEST_ROLLS && thrown : label;
  const where = [chart.columns?.[column]?.label, name !== label && chosenBy].filter(Boolean).join(': ');
  return where ? `${name} (${where})` : name;
}

export function readingOf(entry: PlayEntry): Lookup | undefined {
  const { play, event, result } = entry;
  const chart = play.chart !== 'basic/at-bat' && checkPlay(FULL_LIBRARY, play);
  if (!chart || 'status' in chart) return;
  const dice = keysOf(new Turn(chart, play).inputs).flatMap((name) => {
    const thrown = specOf(chart, name).dice;
    return thrown ? [[name, thrown.name]] : [];
  });
  const call = replay(entry) && callOf(chart, play);
  return {
    chart: chart.title,
    rows: result.path.map((passed) => nameRow(chart, play, passed)),
    dice: Object.fromEntries(dice),
    // What the user has added may have made a double play of a fly out.
    headline: event ? undefined : call?.headline,
    flight: call?.flight ?? undefined,
  };
}
