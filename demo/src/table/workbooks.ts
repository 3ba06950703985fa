import type { PlayLog } from 'smallball';
import { loadScript } from '../site/dom.js';
import { invalid } from '../site/problem.js';
import type { workbookText } from '../site/workbook.js';

/** `workbook.js` defines it. */
declare const smallballWorkbookText: typeof workbookText;

/** Lets a log's chart editor open workbooks, with a reader that is loaded when the first is chosen. */
export function offerWorkbooks(log: PlayLog): void {
  log.readWorkbook = (file) =>
    loadScript('build/workbook.js').then(
      () => smallballWorkbookText(file),
      () =>
        invalid(
          'source',
          'The reader for workbooks could not be loaded: copy the cells, and paste them here.',
        ),
    );
}
