import { workbookText } from './site/workbook.js';

// The table loads this only when a workbook is opened there.

Object.assign(window, { smallballWorkbookText: workbookText });
