import * as v from 'valibot';
import { checkPlay, checkPresets } from '../../core/engine/check.js';
import { FULL_LIBRARY } from '../../core/library.js';
import { BASES, OUTS } from '../../core/model/bases.js';
import type { Inputs } from '../../core/model/inputs.js';
import { RULESETS, type Play } from '../../core/model/play.js';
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
    innings: v.optional(FROM_ONE),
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

const PLAY = v.pipe(
  v.object({
    chart: v.unknown(),
    bases: v.unknown(),
    outs: v.unknown(),
    inputs: v.optional(v.unknown()),
    rulings: v.optional(v.unknown()),
  }),
  v.check((play) => !('status' in checkPlay(FULL_LIBRARY, play as Play))),
);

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
