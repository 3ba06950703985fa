import { remembering } from '../../core/model/remember.js';
import { isSameJson } from '../../core/model/values.js';
import { houseChartsOf, playerWith, type Entry, type GameRecord, type PlayerId } from '../model/record.js';
import { readAgain } from '../recording/from-charts.js';
import { BARE_ENTRY, checksumOf, COMPACT_GAME, type References } from './compact.js';
import { deflateText } from './deflated.js';
import { VERSION } from './format.js';

/** A play's steps are long, and only a reader with the charts shows them, so they are left out where a chart gives the same. */
const bare = remembering((entry: Entry) => {
  if (entry.type !== 'play') return BARE_ENTRY.write(entry);
  const { play, result } = entry;
  const steps = isSameJson(readAgain(entry)?.result.steps, result.steps) ? undefined : result.steps;
  const chart = typeof play.chart === 'string' ? play.chart : undefined;
  return BARE_ENTRY.write({ ...entry, play: { ...play, chart }, result: { ...result, steps } });
});

/** A game as short text that is safe in an attribute or an address: for storage, the shelf and posts. */
export function encode(record: GameRecord): string {
  const { settings, teams, log, next } = record;
  const charts = houseChartsOf(record);
  // Players are numbered as they appear, so that one game has one text however it came about.
  const appearing: PlayerId[] = [];
  const number = (id: PlayerId) => (appearing.includes(id) ? appearing.indexOf(id) : appearing.push(id) - 1);
  const numberIfAny = (id?: PlayerId) => (id === undefined ? id : number(id));
  const references = log.map((entry): References => ({
    batter: number(entry.batter),
    ...(typeof entry.play?.chart === 'object' && { house: charts.indexOf(entry.play.chart) }),
    ...(entry.type === 'substitute' && { player: number(entry.player), replaces: numberIfAny(entry.replaces) }),
  }));
  const compact = COMPACT_GAME.write({
    log: log.map(bare),
    references,
    teams,
    settings,
    charts,
    keypad: settings.houseCharts.map((chart) => charts.indexOf(chart)),
    overrules: record.overrules.map((each) => ({ ...each, pitcher: number(each.pitcher) })),
    next: { batter: numberIfAny(next.batter), declared: next.declared },
    players: appearing.map((id) => playerWith(record, id)),
  });
  const text = deflateText(JSON.stringify(compact));
  return `g${VERSION}.${checksumOf(text)}${text}`;
}
