import type { Invalid } from '../../src/core/model/invalid.js';
import { folderOf, isOnThisComputer, readAddress } from './embed/address.js';
import { fillChoices, readChoices, resetColors, showRelevantChoices } from './embed/choices-form.js';
import { copyFrom } from './embed/clipboard.js';
import { elementHtml } from './embed/element.js';
import { fieldOf, offerFor, say } from './embed/form.js';
import { FORMATS, type Format, type Output } from './embed/formats.js';
import { measureFits, type Fit } from './embed/frame-height.js';
import { fillExample, openTable } from './embed/house-form.js';
import { plainHtmlLines } from './embed/plain-html.js';
import { readSettings, type Settings } from './embed/settings.js';
import { sheetOf } from './embed/sheet.js';
import { byId } from './site/dom.js';

/** The text of smallball.js. The build writes it as a script, since a page on `file://` cannot fetch. */
declare const smallballSource: string;

const choices = byId<HTMLFormElement>('choices');
const delivery = byId<HTMLFormElement>('delivery');
const preview = byId('preview');
const code = byId<HTMLTextAreaElement>('code');
const copyButton = byId<HTMLButtonElement>('copy');

const chosenFormat = () => fieldOf(delivery, 'format').value as Format;

let previewed = '';
/** Stands in until the first preview has drawn. */
let fits: Fit[] = [{ width: 640, height: 900 }];
let measuring = 0;

/** Measures once the element has drawn, and before a play in the preview makes it longer. */
function measureSoon(settings: Settings): void {
  measuring = requestAnimationFrame(() => {
    fits = measureFits(preview, settings);
    if (chosenFormat() === 'iframe') update();
  });
}

function showPreview(settings: Settings | Invalid): void {
  const isPlain = ['html', 'markdown'].includes(chosenFormat());
  const markup =
    'status' in settings ? '' : isPlain ? plainHtmlLines(sheetOf(settings)).join('') : elementHtml(settings);
  preview.dataset.page = fieldOf(choices, 'page').value;
  // Drawing the same markup again would lose a play in progress.
  if (markup === previewed) return;
  preview.innerHTML = previewed = markup;
  cancelAnimationFrame(measuring);
  if (!isPlain && !('status' in settings)) measureSoon(settings);
}

function showMistake(mistake?: Invalid): void {
  const fieldName = mistake?.field === 'source' ? 'table' : mistake?.field;
  const isHouse = fieldOf(choices, 'element').value === 'house-chart';
  say(byId('table-mistake'), isHouse ? mistake?.message : '');
  say(byId('mistake'), isHouse ? '' : mistake?.message);
  for (const name of ['table', 'play']) {
    const field = fieldOf(choices, name);
    field.ariaInvalid = `${name === fieldName && !!field.value}`;
  }
}

function writeOutput(settings: Settings, fields: URLSearchParams): Output | Invalid {
  const given = new FormData(delivery);
  const site = readAddress('site', `${given.get('site')}`);
  if (site && 'status' in site) return site;
  const script = readAddress('script', `${given.get('script') ?? ''}`);
  if (script && 'status' in script) return script;
  return FORMATS[chosenFormat()]({
    settings,
    fields,
    site: site && folderOf(site),
    script,
    source: smallballSource,
    height: Number(given.get('height')) || fits,
  });
}

function showOutput(output: Output | Invalid): void {
  copyButton.disabled = 'status' in output;
  const text = 'status' in output ? '' : output.code;
  if (text !== code.value) say(byId('copied'));
  code.value = text;
  say(byId('warning'), 'status' in output ? output.message : output.warning);
}

function update(): void {
  showRelevantChoices(choices);
  offerFor(delivery, 'format', chosenFormat());
  const fields = readChoices(choices);
  show(readSettings(fields), fields);
}

function show(settings: Settings | Invalid, fields = new URLSearchParams()): void {
  showMistake('status' in settings ? settings : undefined);
  showPreview(settings);
  showOutput(
    'status' in settings
      ? { ...settings, message: 'There is nothing to copy until step 1 is complete.' }
      : writeOutput(settings, fields),
  );
}

for (const form of [choices, delivery]) {
  form.addEventListener('input', update);
  form.addEventListener('submit', (event) => event.preventDefault());
}

for (const [id, fill] of Object.entries({ example: fillExample, 'reset-colors': resetColors })) {
  byId(id).addEventListener('click', () => {
    fill(choices);
    update();
  });
}

const filePicker = byId<HTMLInputElement>('file');
filePicker.addEventListener('change', async () => {
  const file = filePicker.files?.[0];
  if (!file) return;
  const mistake = await openTable(choices, file);
  // Otherwise choosing the same file again, once mended, would not count as a change.
  filePicker.value = '';
  if (mistake) show(mistake);
  else update();
});

copyButton.addEventListener('click', async () => {
  const isCopied = await copyFrom(code, chosenFormat() === 'html');
  say(byId('copied'), isCopied ? 'Copied. Now paste it into your post.' : 'The code is selected: copy it.');
});

const here = new URL('.', location.href);
fieldOf(delivery, 'site').value = here.href;
if (!isOnThisComputer(here)) fieldOf(delivery, 'format').value = 'snippet';
fillChoices(choices);
update();
// Going back to the page restores the form's values without an input event.
addEventListener('pageshow', update);
