import { attributesOf } from './element.js';
import { keyLines } from './house/markup.js';
import { writeAttributes } from './html.js';
import { htmlLines } from 'smallball/sheet';
import { printoutOf } from './printout.js';
import type { Settings } from './settings.js';

/** For the WordPress plugin, which has the built-in tables and gives each post's game its own storage. */
export function shortcode(settings: Settings): string {
  const { tag, house, book, play, figure, colors } = settings;
  const attributes = { element: tag, ...attributesOf({ ...settings, storageKey: undefined }), ...colors };
  const open = `[smallball${writeAttributes(attributes)}]`;
  const hasOwnTables = house || book || (figure && !figure.isStock);
  if (!hasOwnTables && !play) return open;
  const { lead, tables } = printoutOf(settings);
  return [
    open,
    ...htmlLines({ lead, tables: hasOwnTables ? tables : [] }),
    ...keyLines(house ?? book?.charts[0]),
    '[/smallball]',
  ].join('\n');
}
