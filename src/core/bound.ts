import { GAMBLES } from './charts/gambles.js';
import { balanceOn, type Balance } from './engine/balance.js';
import { checkBaseline } from './engine/check-baseline.js';
import { checkPlay } from './engine/check.js';
import { houseWorthOn } from './engine/house-worth.js';
import { oddsOn, type Odds } from './engine/odds.js';
import { resolveOn, rollOn } from './engine/resolve.js';
import { RUN_EXPECTANCY } from './engine/run-expectancy.js';
import { Turn } from './engine/turn.js';
import { worthOn, type Worth } from './engine/worth.js';
import { FULL_LIBRARY } from './library.js';
import { readLink, writeLink } from './links/link.js';
import type { Baseline } from './model/baseline.js';
import type { Inputs } from './model/inputs.js';
import type { Invalid } from './model/invalid.js';
import type { Play, Refused, Resolution } from './model/play.js';
import { refuse } from './text/refusals.js';
import { hasNoWorth } from './text/worth.js';

// The engine's functions, bound to every chart.

/** Says how a play ended, what it still lacks, why it is not allowed, or what is wrong with it. */
export function resolve(play: Play): Resolution {
  const chart = checkPlay(FULL_LIBRARY, play);
  return 'status' in chart ? chart : resolveOn(chart, play);
}

/** Throws the dice that a play needs until it is done or needs something else. A play that is invalid comes back as it was. */
export function rollDice(play: Play, random: () => number = Math.random): Play {
  const chart = checkPlay(FULL_LIBRARY, play);
  return 'status' in chart || typeof random !== 'function' ? play : rollOn(chart, play, random);
}

/** The exact chances over every die not yet given. */
export function odds(play: Play): Odds | Refused | Invalid {
  const chart = checkPlay(FULL_LIBRARY, play);
  return 'status' in chart ? chart : oddsOn(chart, play);
}

/**
 * What the rest of the inning should bring if a bunt or a house chart's play is tried, and as it stands, over every die not yet given.
 * The baseline is major-league play of 2010-2019, unless another is given.
 */
export function worth(play: Play, baseline: Baseline = RUN_EXPECTANCY): Worth | Refused | Invalid {
  const chart = checkPlay(FULL_LIBRARY, play);
  if ('status' in chart) return chart;
  const weigh = typeof play.chart !== 'string' ? houseWorthOn : chart.gamble ? worthOn : undefined;
  const found = checkBaseline(baseline, { needsChances: true }) ?? weigh?.(chart, play, baseline);
  if (found) return found;
  const { refusal } = new Turn(chart, play);
  return refusal ? refuse(chart, refusal) : hasNoWorth(chart.id, GAMBLES);
}

/** What a lineup hits and scores when every batter uses this chart, with the columns and ratings in `inputs`. It is exact. */
export function balance(chart: Play['chart'], inputs?: Inputs): Balance | Refused | Invalid {
  const found = checkPlay(FULL_LIBRARY, { chart, bases: '---', outs: 0, inputs });
  return 'status' in found ? found : balanceOn(found, inputs);
}

/**
 * A play as text that is safe anywhere in a URL, such as `v1~payoff.pop-out~1x3~0~fielder_4~end`.
 * Defaults that the play reads are written out, so that it cannot change with them. An invalid play gives ''.
 */
export function encodePlay(play: Play): string {
  const chart = checkPlay(FULL_LIBRARY, play);
  return 'status' in chart ? '' : writeLink(chart, play);
}

/** Reads what `encodePlay` wrote, alone or inside a link, and ignores parameters that were appended to it. */
export function decodePlay(text: string): { status: 'ok'; play: Play } | Invalid {
  const read = readLink(FULL_LIBRARY, text);
  return read.status === 'ok' ? { status: 'ok', play: read.play } : read;
}
