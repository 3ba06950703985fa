import { byBaseball, specOf, type Chart } from '../model/chart.js';
import { throwDice } from '../model/dice.js';
import type { InputName, Inputs, InputValue } from '../model/inputs.js';
import type { Outcome } from '../model/outcome.js';
import type { Done, Needs, Play, Question, Refused } from '../model/play.js';
import { labelValue } from '../text/inputs.js';
import { refuse } from '../text/refusals.js';
import { summarize, whyNoRun } from '../text/results.js';
import { OUT_ORDER, THIRD_OUT } from '../text/steps.js';
import { score } from './scoring.js';
import { settle } from './settle.js';
import { Turn } from './turn.js';

export function askFor(chart: Chart, name: InputName): Question {
  const spec = specOf(chart, name);
  const choices = spec.values.map((value) => ({ value, label: labelValue(name, value, spec) }));
  return { name, kind: spec.kind, label: spec.label, choices };
}

function finish(play: Play, { path, steps }: Turn, outcome: Outcome): Done {
  const settled = settle(play, outcome);
  const { moves, bases, outs, runs } = settled;
  const scoring = score(play.outs, outcome, settled);
  if (outcome.out.length > 1) steps.push({ ...OUT_ORDER });
  if (outs > 2) steps.push({ ...THIRD_OUT });
  if (settled.cancelled > 0) steps.push(byBaseball('no-run', whyNoRun(settled)));
  const isStillUp = scoring.result === null;
  return {
    status: 'done',
    path,
    steps,
    moves,
    bases,
    outs,
    runs,
    scoring,
    carry: isStillUp ? { ...(outs < 3 && outcome.carry) } : null,
    injury: outcome.injury ?? null,
    summary: summarize(outcome, settled),
  };
}

/** Says how a valid play ended on its chart, what it still lacks, or why it is not allowed. */
export function resolveOn(chart: Chart, play: Play): Done | Needs | Refused {
  const turn = new Turn(chart, play);
  const { refusal, missing, outcome, path, steps } = turn;
  if (refusal) return refuse(chart, refusal);
  if (outcome) return finish(play, turn, outcome);
  return { status: 'needs', input: askFor(chart, missing!), path, steps };
}

/** Throws the dice that a valid play needs until it is done or needs something else. */
export function rollOn(chart: Chart, play: Play, random: () => number): Play {
  // Assigning, not spreading: V8 is several times slower to add keys to an object that came from a spread.
  const inputs: Partial<Record<InputName, InputValue>> = Object.assign({}, play.inputs);
  new Turn(chart, play, (name, { dice }) => {
    if (dice) inputs[name] ??= throwDice(dice, random);
    return inputs[name];
  });
  return { ...play, inputs: inputs as Inputs };
}
