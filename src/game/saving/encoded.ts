import type { GameRecord } from '../state.js';
import { deflateText } from './deflated.js';
import { saveAllButLog, saveEntry, VERSION } from './format.js';
import { readingOf, workingsOf } from './from-charts.js';
import { shorten } from './short-entry.js';
import { Expectation, SHORT_GAME } from './short-game.js';
import { changesTo } from './shorthand.js';

/**
 * A game as short text that is safe in an attribute or an address. All that a reader is shown is in it as
 * recorded, so it can be shown without a chart, and no later change to a chart or its words can change it.
 */
export function encode(game: GameRecord): string {
  const { position, ...rest } = saveAllButLog(game);
  const expected = new Expectation(game.teams);
  const log = game.log.map((entry) => {
    const play = entry.type === 'play' ? entry : undefined;
    const short = shorten(saveEntry(entry, rest.charts), expected.position, play && workingsOf(play));
    expected.follow(entry);
    return { ...short, reading: play && readingOf(play) };
  });
  const short = SHORT_GAME.write({ ...rest, log, departures: changesTo(expected.position, position) });
  return `g${VERSION}.${deflateText(JSON.stringify(short))}`;
}
