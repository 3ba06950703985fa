import { elementHtml } from './embed/element.js';
import { foldWhatDoesNotFit, keepUnfoldedInView } from './embed/frame-room.js';
import { readSettings } from './embed/settings.js';
import { TITLES } from './embed/widgets.js';
import { byId } from './site/dom.js';

const fields = new URLSearchParams(location.search.replaceAll('&amp;', '&'));
const settings = readSettings(fields);

document.documentElement.dataset.page = fields.get('page') ?? 'light';
if ('status' in settings) {
  byId('widget').textContent = `This address cannot be shown. ${settings.message}`;
} else {
  document.title = byId('title').textContent = settings.house?.name ?? TITLES[settings.tag];
  byId('widget').innerHTML = elementHtml(settings);
  keepUnfoldedInView();
  const element = document.querySelector(settings.tag);
  if (element && settings.sheets.length > 0 && settings.tag !== 'baseball-game') foldWhatDoesNotFit(element);
}
