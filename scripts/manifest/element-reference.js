import { table } from '../lib/markdown.js';
import { presets } from './presets.js';

const code = (text) => text && `\`${text}\``;
const typeOf = ({ type }) =>
  code(type?.text.replace(/ \| undefined$/, '')).replace(/^`(\d)(?: \| \d+){3,} \| (\d+)`$/, '$1 to $2');
const tableOf = (headings, rows) => (rows.length > 0 ? table(headings, rows) : '');
const described = (heading, items) =>
  tableOf(
    [heading, 'Description'],
    items.map(({ name, description }) => [code(name) || '(default)', description]),
  );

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

const names = (label, items) =>
  items.length > 0 && `${label}: ${items.map(({ name }) => code(name)).join(', ')}.`;

const elementSection = (element) => [
  `### \`<${element.tagName}>\``,
  element.description,
  `Class \`${element.name}\`, from \`smallball\` or \`smallball/${element.tagName}\`.`,
  tableOf(['Attribute', 'Property', 'Type', 'Description'], settingRows(element)),
  element.attributes.includes(presets[0]) && 'It also takes the [preset attributes](#preset-attributes).',
  tableOf(
    ['Method', 'Description'],
    element.members
      .filter(({ kind }) => kind === 'method')
      .map((each) => [code(signature(each)), each.description]),
  ),
  described('Slot', element.slots),
  described('Part', element.cssParts),
  names('[Events](#events)', element.events),
];

function shared(elements, kind) {
  const all = elements.flatMap((element) => element[kind]);
  return all.filter((item, index) => all.findIndex(({ name }) => name === item.name) === index);
}

/** Paragraphs of Markdown on the manifest's elements. Some may be empty. */
export const elementReference = (elements) => [
  '## Elements',
  ...elements.flatMap(elementSection),
  '## Preset attributes',
  'The game and the charts take these. A chart’s own override its game’s. No rating has a default.',
  table(
    ['Attribute', 'Values', 'Default', 'Description'],
    presets.map((each) => [code(each.name), typeOf(each), code(each.default), each.description]),
  ),
  '## Events',
  'They bubble and are composed.',
  table(
    ['Event', 'Type', 'Description'],
    shared(elements, 'events').map((each) => [code(each.name), typeOf(each), each.description]),
  ),
  '## CSS properties',
  'Set them on an element or on anything around it.',
  described('Property', shared(elements, 'cssProperties')),
];
