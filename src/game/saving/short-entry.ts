import { HOME, makeBases } from '../../core/model/bases.js';
import type { InputName } from '../../core/model/inputs.js';
import type { Done, Move } from '../../core/model/play.js';
import { isEmpty, keysOf, pickDefined } from '../../core/model/values.js';
import type { CausedMove, EventMove, GameEvent } from '../events/event.js';
import type { Substitution } from '../players/teams.js';
import type { Position } from '../state.js';
import type { SavedEntry } from './format.js';
import type { Workings } from './from-charts.js';
import { difference } from './packed.js';
import type { Lookup } from './lookup.js';
import { changesTo, inOrder, listed, withChanges } from './shorthand.js';

// Posts keep this text for ever, so neither these orders nor what counts as usual may change within a version.

type SavedPlay = NonNullable<SavedEntry['play']>;
type Flight = NonNullable<Lookup['flight']>;
type Figures = Partial<Done & Done['scoring']>;

interface ShortPlay extends Partial<SavedPlay> {
  /** The names of the inputs that the game knew, which `inputs` leaves out. */
  known?: InputName[];
}

/** An entry without what its neighbours and its moves imply. */
export interface ShortEntry {
  summary: string;
  moves: CausedMove[];
  code?: string | null;
  line?: string;
  event?: GameEvent;
  play?: ShortPlay;
  reading?: Lookup;
  substitute?: Substitution;
  /** The figures of the result that are not the usual ones. */
  figures?: Figures;
  /** How the position before it differs from the one that the last entry led to. */
  departures?: unknown;
}

const MOVE_FIELDS = ['from', 'to', 'out', 'how', 'cause'] as const;
const THROWS = listed(inOrder<Flight['throws'][number]>(['fielder', 'base']));

export const SHORT_ENTRY = inOrder<ShortEntry>(
  ['summary', 'moves', 'code', 'line', 'event', 'reading', 'play', 'substitute', 'figures', 'departures'],
  {
    moves: listed(inOrder<CausedMove>(MOVE_FIELDS)),
    event: inOrder<GameEvent>(['batter', 'moves', 'fielder', 'errors'], {
      moves: listed(inOrder<EventMove>(MOVE_FIELDS)),
    }),
    reading: inOrder<Lookup>(['headline', 'flight', 'chart', 'rows', 'dice'], {
      flight: inOrder<Flight>(['fielder', 'throws', 'isBunt', 'isHit'], { throws: THROWS }),
    }),
    play: inOrder<ShortPlay>(['chart', 'rulings', 'known', 'inputs', 'bases', 'outs']),
    substitute: inOrder<Substitution>(['side', 'name', 'position', 'slot']),
  },
);

/** The format's own copy of the scorer's rule, which must stay as it is if that changes. */
const NO_AT_BAT = [null, 'BB', 'HBP', 'CI', 'SH', 'SF'];

function usualFigures(before: Position, moves: Move[], code: string | null): Figures {
  const safe = moves.filter(({ out }) => !out).map(({ to }) => to);
  const outs = (before.outs + moves.length - safe.length) as Done['outs'];
  const runs = outs > 2 ? 0 : safe.filter((base) => base === HOME).length;
  const bases = makeBases(outs > 2 ? [] : safe);
  const scoring = { atBat: !NO_AT_BAT.includes(code), rbi: runs, gidp: false, error: code === 'E' };
  return { bases, outs, runs, ...scoring, carry: code ? null : {}, injury: null };
}

function shortenPlay(play: SavedPlay, { bases, outs, inputs }: Position): ShortPlay {
  const given = play.inputs && difference(play.inputs, inputs);
  const known = keysOf(play.inputs ?? {}).filter((name) => given?.[name] === undefined);
  return { ...difference(play, { bases, outs }), known: known.sort(), inputs: given };
}

function lengthenPlay({ known = [], ...play }: ShortPlay, { bases, outs, inputs }: Position) {
  const taken = pickDefined(inputs, (name) => known.includes(name));
  return { bases, outs, ...play, ...(play.inputs && { inputs: { ...taken, ...play.inputs } }) };
}

/** `workings` are those that a reader with the charts will fill in. */
export function shorten(entry: SavedEntry, expected: Position, workings?: Workings): ShortEntry {
  const { before, play } = entry;
  const { status: _status, summary, moves, scoring, ...effect } = entry.result as Done;
  const { result: code = null, line, ...flags } = { ...scoring } as Partial<Done['scoring']>;
  const figures = difference<Figures>(
    { ...effect, ...flags },
    { ...usualFigures(before, moves, code), ...workings },
  );
  return {
    ...entry,
    summary,
    moves,
    code,
    line,
    play: play && shortenPlay(play, before),
    figures: isEmpty(figures) ? undefined : figures,
    departures: changesTo(expected, before),
  };
}

/** The whole entry, unchecked. A play has workings only if they were written. */
export function lengthen(short: ShortEntry, expected: Position): SavedEntry {
  const { summary, moves, code = null, line, event, play, substitute } = short;
  const before = withChanges(expected, short.departures);
  const { atBat, rbi, gidp, error, ...effect } = { ...usualFigures(before, moves, code), ...short.figures };
  const scoring = line !== undefined && { scoring: { result: code, atBat, rbi, gidp, error, line } };
  const result = { status: 'done', ...effect, summary, moves, ...scoring };
  return {
    type: play ? 'play' : event ? 'event' : substitute ? 'substitute' : 'edit',
    before,
    ...(play && { play: lengthenPlay(play, before) }),
    ...(event && { event }),
    substitute,
    result,
  } as SavedEntry;
}
