import { remembering } from '../../core/model/remember.js';
import { isSameJson } from '../../core/model/values.js';
import { houseChartsOf, playerWith, type Entry, type GameRecord, type PlayerId } from '../model/record.js';
import { readAgain } from '../recording/from-charts.js';
import { BARE_ENTRY, checksumOf, COMPACT_GAME, type BareEntry, type References } from './compact.js';
import { deflateText } from './deflated.js';
import { VERSION } from './format.js';

/** A play's steps are long, and only a reader with the charts shows them, so they are left out where a chart gives the same. */
const bare = remembering((entry: Entry) => {
  if (entry.type === 'substitute' || entry.type === 'edit') return BARE_ENTRY.write(entry);
  const result = { ...entry.result, bases: undefined, outs: undefined };
  if (entry.type === 'event') return BARE_ENTRY.write({ ...entry, result } as BareEntry);
  const {
    play,
    result: { steps },
  } = entry;
  const isAsChart = isSameJson(readAgain(entry)?.result.steps, steps);
  return BARE_ENTRY.write({
    ...entry,
    play: { ...play, chart: typeof play.chart === 'string' ? play.chart : undefined },
    result: { ...result, steps: isAsChart ? undefined : steps },
  } as BareEntry);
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
    ...(entry.type === 'substitute' && {
      player: number(entry.player),
      replaces: numberIfAny(entry.replaces),
    }),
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
