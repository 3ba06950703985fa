import { askFor, byBaseball, ourReading } from './chart.js';
import { checkPlay } from './check.js';
import { throwDice } from './dice.js';
import type { InputName, Inputs, InputValue } from './inputs.js';
import type { Play, Resolution } from './play.js';
import { refuse } from './refusal.js';
import { score } from './scoring.js';
import { settle } from './settle.js';
import { summarize, whyNoRun } from './summary.js';
import { Turn } from './turn.js';
import { capitalize } from './words.js';

/** Says how a play ended, what it still lacks, why it is not allowed, or what is wrong with it. */
export function resolve(play: Play): Resolution {
  const chart = checkPlay(play);
  if ('status' in chart) return chart;
  const { refusal, missing, outcome, path, steps } = new Turn(chart, play);
  if (refusal) return refuse(chart, refusal);
  if (!outcome) return { status: 'needs', input: askFor(chart, missing!), path, steps };

  const settled = settle(play, outcome);
  const { moves, bases, outs, runs } = settled;
  const scoring = score(play.outs, outcome, settled);
  const noRun = whyNoRun(settled);
  if (outcome.out.length > 1) steps.push(ourReading('out-order', 'The outs are made in the order given.'));
  if (outs > 2) steps.push(byBaseball('third-out', 'The play stops at the third out.'));
  if (noRun) steps.push(byBaseball('no-run', `${capitalize(noRun)}.`));
  return {
    status: 'done',
    path,
    steps,
    moves,
    bases,
    outs,
    runs,
    scoring,
    carry: scoring.result ? null : { ...(outs < 3 && outcome.carry) },
    injury: outcome.injury ?? null,
    summary: summarize(outcome, settled, scoring),
  };
}

/** Throws the dice that a play needs until it is done or needs something else. A play that is invalid comes back as it was. */
export function rollDice(play: Play, random: () => number = Math.random): Play {
  const chart = checkPlay(play);
  if ('status' in chart || typeof random !== 'function') return play;
  // Assigning, not spreading: V8 is several times slower to add keys to an object that came from a spread.
  const inputs: Partial<Record<InputName, InputValue>> = Object.assign({}, play.inputs);
  new Turn(chart, play, (name, { dice }) => dice && (inputs[name] = throwDice(dice, random)));
  return { ...play, inputs: inputs as Inputs };
}
