import { BASES, runnersOn, type Bases, type Runner } from '../model/bases.js';
import { pushAlong, type Outcome } from '../model/outcome.js';
import { BASE_NAMES, nameRunner } from '../text/situation.js';
import { BATTER_WORDS, readAction, type BALLS } from './cells.js';

/** What a row does with these runners on. `cells` are in standard spelling and in the order of `COLUMNS`. */
export function outcomeOf(cells: readonly string[], runners: readonly Runner[]): Outcome {
  const [roll, batter = '', , , , ballCell, note] = cells;
  const actions = ([0, 1, 2, 3] as const).map((from) => readAction(cells[from + 1]!, from));
  const ball = (ballCell || 'ground') as (typeof BALLS)[number];
  const batterFirst = ball === 'fly' || ball === 'line' || batter === 'strikeout';
  const order: Runner[] = batterFirst ? [0, ...runners] : [...runners, 0];
  const out = order.filter((from) => actions[from]?.out);
  const stillUp = !batter || batter === 'holds';
  return {
    ball: stillUp ? undefined : batter === 'walk' || batter === 'strikeout' ? batter : ball,
    gains: pushAlong(
      runners,
      actions.map((action) => action?.gain),
      out,
    ),
    out,
    hit: BATTER_WORDS.slice(0, 4).includes(batter),
    error: batter === 'error',
    phrase:
      (actions.some(Boolean) ? note?.replace(/\.$/, '') : note) || (stillUp ? `Roll ${roll}` : undefined),
  };
}

/** A runner who would share a base with someone behind him, or be passed by him, and the cure. */
export function findCollision(
  cells: readonly string[],
  allowed: readonly Bases[] = BASES,
): [Runner, string] | undefined {
  for (const bases of allowed) {
    const runners = runnersOn(bases);
    const { gains, out } = outcomeOf(cells, runners);
    const safe = [...runners, 0 as const].filter((from) => !out.includes(from));
    for (const [i, from] of safe.entries()) {
      const to = from + gains[from]!;
      const behind = safe[i + 1];
      const reach = behind === undefined ? 0 : behind + gains[behind]!;
      if (from && to < 4 && reach >= to) {
        const clash = reach > to ? 'passes him' : `makes two runners on ${BASE_NAMES[to]}`;
        return [
          from,
          `with bases ${bases}, ${nameRunner(behind!)} ${clash}: move him further, or limit the allowed bases`,
        ];
      }
    }
  }
}
