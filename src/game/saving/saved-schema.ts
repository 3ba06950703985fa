import * as v from 'valibot';
import { checkPresets } from '../../core/engine/check.js';
import { BASES, OUTS } from '../../core/model/bases.js';
import type { HouseChart } from '../../core/model/house-chart.js';
import type { Inputs } from '../../core/model/inputs.js';
import { RULESETS } from '../../core/model/play.js';
import { isRecord } from '../../core/model/values.js';
import { CAUSES, RESULT_CODES } from '../events/event.js';
import { among, COUNT, EVENT, FLAG, NAME, POSITION, SIDE, SLOT } from '../schema.js';

const INPUTS = v.custom<Inputs>((inputs) => isRecord(inputs) && !checkPresets({ inputs }));
const KNOWN = { inputs: INPUTS, batter: v.string(), bunted: v.array(v.string()) };
const FROM_ONE = v.pipe(COUNT, v.minValue(1));

/** A position becomes the game's state, so it may hold nothing else. */
export const SAVED_POSITION = v.pipe(
  v.strictObject({
    ruleset: among(RULESETS),
    bases: among(BASES),
    outs: among(OUTS),
    inning: FROM_ONE,
    half: among(['top', 'bottom']),
    score: v.object({ away: v.array(COUNT), home: v.array(COUNT) }),
    over: FLAG,
    ...KNOWN,
    waiting: v.object(KNOWN),
    without: v.array(v.string()),
    innings: v.optional(v.pipe(FROM_ONE, v.maxValue(99))),
  }),
  // The home side has not begun its half of an inning that is in the top.
  v.check(
    ({ score, inning, half }) =>
      score.away.length === inning && score.home.length === (half === 'top' ? inning - 1 : inning),
  ),
);

const MOVE = v.object({
  from: among([0, 1, 2, 3]),
  to: among([0, 1, 2, 3, 4]),
  out: FLAG,
  how: v.optional(v.string()),
  cause: v.optional(among(CAUSES)),
});

const EDIT = {
  moves: v.pipe(v.array(MOVE), v.maxLength(4)),
  bases: among(BASES),
  outs: among([...OUTS, 3]),
  runs: among([0, 1, 2, 3, 4]),
  summary: v.string(),
};

const scoring = v.object({
  result: v.nullable(among(Object.values(RESULT_CODES))),
  atBat: FLAG,
  rbi: EDIT.runs,
  gidp: FLAG,
  error: FLAG,
  line: v.string(),
});

const DONE = v.object({
  status: v.literal('done'),
  path: v.array(v.object({ chart: v.string(), row: v.string(), column: v.optional(v.string()) })),
  steps: v.array(
    v.object({ code: v.string(), text: v.string(), origin: among(['chart', 'baseball', 'ruling']) }),
  ),
  ...EDIT,
  scoring,
  carry: v.nullable(INPUTS),
  injury: v.nullable(among(['runner', 'catcher'])),
});

/** Only the charts can say whether a house chart and a play's inputs are sound. `openGame` asks them. */
export const HOUSE_CHART = v.custom<HouseChart>(isRecord);

const FACES = v.pipe(v.array(COUNT), v.maxLength(10));

const PLAY = v.object({
  chart: v.union([v.string(), HOUSE_CHART]),
  bases: among(BASES),
  outs: among(OUTS),
  inputs: v.optional(v.record(v.string(), v.union([v.number(), v.string(), FLAG, FACES]))),
  rulings: v.optional(v.unknown()),
});

const SUBSTITUTE = v.object({
  side: SIDE,
  slot: v.optional(SLOT),
  name: NAME,
  position: v.optional(POSITION),
});
const before = SAVED_POSITION;

export const SAVED_ENTRY = v.variant('type', [
  v.object({ type: v.literal('play'), before, play: PLAY, event: v.optional(EVENT), result: DONE }),
  v.object({ type: v.literal('event'), before, event: EVENT, result: v.object({ ...EDIT, scoring }) }),
  v.object({ type: v.literal('substitute'), before, substitute: SUBSTITUTE, result: v.object(EDIT) }),
  v.object({ type: v.literal('edit'), before, result: v.object(EDIT) }),
]);
