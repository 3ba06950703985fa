import { escapeHtml, htmlLines } from '../../core/printout/html.js';
import { encode } from '../saving/encoded.js';
import type { GameRecord } from '../state.js';
import { summaryOf } from './post.js';

/**
 * A `<game-recap>`, holding a summary for readers whose page runs no script. Each part is in a `<div>`, since
 * editors put a paragraph round an element that they do not know.
 */
export const embedOf = (game: GameRecord, script?: string): string =>
  [
    `<div><game-recap game="${encode(game)}">`,
    ...htmlLines({ tables: summaryOf(game) }).map((line) => `  ${line}`),
    '</game-recap></div>',
    ...(script ? [`<div><script src="${escapeHtml(script)}" defer></script></div>`] : []),
  ].join('\n');
