import { htmlLines } from 'smallball/sheet';
import { printoutOf } from './embed/printout.js';
import { readSettings } from './embed/settings.js';
import { fieldsIn } from './frame/address.js';
import { byId } from './site/dom.js';

// A frame loads this only where its element cannot run, to show the plain table.

const settings = readSettings(fieldsIn(location.search));
if (!('status' in settings)) {
  byId('widget').innerHTML = htmlLines(printoutOf(settings), { isStyled: true }).join('\n');
}
