import { table } from '../lib/markdown.js';
import { presets } from './presets.js';

const code = (text) => text && `\`${text}\``;
const typeOf = ({ type }) =>
  code(type?.text.replace(/ \| undefined$/, '')).replace(/^`(\d)(?: \| \d+){3,} \| (\d+)`$/, '$1 to $2');
const tableOf = (headings, rows) => (rows.length > 0 ? table(headings, rows) : '');
const describedRows = (items) =>
  items.map(({ name, description }) => [code(name) || '(default)', description]);

function signature({ name, parameters = [], return: result }) {
  const list = parameters.map((each) => `${each.name}${each.optional ? '?' : ''}: ${each.type?.text}`);
  return `${name}(${list.join(', ')})${result ? `: ${result.type.text}` : ''}`;
}

function settingRows({ attributes, members }) {
  const own = attributes.filter((attribute) => !presets.includes(attribute));
  const withoutAttribute = members.filter(
    ({ kind, name }) => kind === 'field' && !own.some(({ fieldName }) => fieldName === name),
  );
  return [
    ...own.map((each) => [code(each.name), code(each.fieldName), typeOf(each), each.description]),
    ...withoutAttribute.map((each) => [
      '',
      code(each.name) + (each.readonly ? ' (read-only)' : ''),
      typeOf(each),
      each.description,
    ]),
  ];
}

const namesOf = (items) => items.map(({ name }) => code(name));
const listed = (label, names) => names.length > 0 && `${label}: ${names.join(', ')}.`;
const distinct = (items, keyOf) =>
  items.filter((item, index) => items.findIndex((other) => keyOf(other) === keyOf(item)) === index);

/**
 * A table that is stated once for the rows that several elements have word for word.
 * `of` gives an element's paragraphs: its own rows, and the names of those that it shares.
 */
function sharedTable(elements, title, headings, rowsOf) {
  const nameOf = (row) => row[0] || row[1];
  const all = elements.flatMap(rowsOf);
  const same = (a) => (b) => a.join('|') === b.join('|');
  const repeated = all.filter((row) => all.filter(same(row)).length > 1);
  // One row a name, so that a name in an element's section can mean only one thing.
  const rows = distinct(repeated, nameOf);
  const isShared = (row) => rows.some(same(row));
  const link = `[${title}](#${title.toLowerCase().replaceAll(' ', '-')})`;
  return {
    section: [`## ${title}`, 'Each element’s section names those that it has.', table(headings, rows)],
    of: (element) => [
      tableOf(
        headings,
        rowsOf(element).filter((row) => !isShared(row)),
      ),
      listed(link, rowsOf(element).filter(isShared).map(nameOf)),
    ],
  };
}

const elementSection = (element, settings, parts) => [
  `### \`<${element.tagName}>\``,
  element.description,
  `Class \`${element.name}\`, from \`smallball\` or \`smallball/${element.tagName}\`.`,
  ...settings.of(element),
  element.attributes.includes(presets[0]) && 'It also takes the [preset attributes](#preset-attributes).',
  tableOf(
    ['Method', 'Description'],
    element.members
      .filter(({ kind }) => kind === 'method')
      .map((each) => [code(signature(each)), each.description]),
  ),
  tableOf(['Slot', 'Description'], describedRows(element.slots)),
  ...parts.of(element),
  listed('[Events](#events)', namesOf(element.events)),
  listed('[CSS properties](#css-properties)', namesOf(element.cssProperties)),
];

/** Paragraphs of Markdown on the manifest's elements. Some may be empty. */
export function elementReference(elements) {
  const settings = sharedTable(
    elements,
    'Shared attributes and properties',
    ['Attribute', 'Property', 'Type', 'Description'],
    settingRows,
  );
  const parts = sharedTable(elements, 'Shared parts', ['Part', 'Description'], ({ cssParts }) =>
    describedRows(cssParts),
  );
  const every = (kind) =>
    distinct(
      elements.flatMap((element) => element[kind]),
      ({ name }) => name,
    );
  return [
    '## Elements',
    ...elements.flatMap((element) => elementSection(element, settings, parts)),
    ...settings.section,
    '## Preset attributes',
    'The game and the charts take these. A chart’s own override its game’s. No rating has a default.',
    table(
      ['Attribute', 'Values', 'Default', 'Description'],
      presets.map((each) => [code(each.name), typeOf(each), code(each.default), each.description]),
    ),
    ...parts.section,
    '## Events',
    'They bubble and are composed.',
    table(
      ['Event', 'Type', 'Description'],
      every('events').map((each) => [code(each.name), typeOf(each), each.description]),
    ),
    '## CSS properties',
    'Set them on an element or on anything around it.',
    table(['Property', 'Description'], describedRows(every('cssProperties'))),
  ];
}
