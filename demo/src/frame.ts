import { elementHtml } from './embed/element.js';
import { foldWhatDoesNotFit, keepUnfoldedInView } from './embed/frame-room.js';
import { readSettings, type Settings } from './embed/settings.js';
import { scriptOf, TITLES } from './embed/widgets.js';
import { byId, loadScript } from './site/dom.js';

function show(settings: Settings): void {
  byId('widget').innerHTML = elementHtml(settings);
  keepUnfoldedInView();
  const element = document.querySelector(settings.tag);
  if (element && settings.sheets.length > 0 && settings.tag !== 'baseball-game') foldWhatDoesNotFit(element);
}

const fields = new URLSearchParams(location.search.replaceAll('&amp;', '&'));
const settings = readSettings(fields);

document.documentElement.dataset.page = fields.get('page') ?? 'light';
document.body.dataset.needs = 'status' in settings ? '' : settings.tag;
if ('status' in settings) {
  byId('widget').textContent = `This address cannot be shown. ${settings.message}`;
} else {
  document.title = byId('title').textContent = settings.house?.name ?? TITLES[settings.tag];
  // A play link may be to any chart, which only the whole script has.
  const src = `build/${location.hash ? 'smallball.js' : scriptOf(settings.tag)}`;
  // Should the script not come, the element's plain table is shown.
  const done = () => show(settings);
  loadScript(src).then(done, done);
}
