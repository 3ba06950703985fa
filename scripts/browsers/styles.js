import { parse, walk } from 'css-tree';
import { features, whoLacks } from './support.js';

const { properties, selectors, types, 'at-rules': atRules } = features.css;

/** A browser that ignores these draws the same page, a little less finely. */
const REFINEMENTS = new Set([
  '::selection',
  'cursor',
  'forced-color-adjust',
  'print-color-adjust',
  'resize',
  'scrollbar-width',
  'text-wrap',
  'user-select',
]);

function problemsAt(node, { rule, declaration }) {
  const { type, name, property } = node;
  if (type === 'Declaration')
    return REFINEMENTS.has(property) ? [] : whoLacks(property, properties[property]);
  if (type === 'Identifier' && declaration && !REFINEMENTS.has(declaration.property))
    return whoLacks(`${declaration.property}: ${name}`, properties[declaration.property]?.[name]);
  if (type === 'Function') return whoLacks(`${name}()`, types[name] ?? types.color[name]);
  if (type === 'PseudoClassSelector') return whoLacks(`:${name}`, selectors[name]);
  if (type === 'PseudoElementSelector' && !REFINEMENTS.has(`::${name}`))
    return whoLacks(`::${name}`, selectors[name]);
  // A nested rule without `&` is left unparsed.
  const isNested =
    (type === 'Rule' || type === 'Atrule' || (type === 'Raw' && node.value.includes('{'))) && rule;
  if (isNested && rule !== node) return whoLacks('Nesting', selectors.nesting);
  // `@page` only sets the paper's margins, which the print dialog can do as well.
  if (type === 'Atrule' && name !== 'page') return whoLacks(`@${name}`, atRules[name]);
  return [];
}

/** What a style sheet uses that is too new, as `{ line, message }`. */
export function checkStyles(text, firstLine = 1) {
  const found = [];
  walk(parse(text, { positions: true, line: firstLine, parseCustomProperty: true }), function (node) {
    for (const message of problemsAt(node, this)) found.push({ line: node.loc.start.line, message });
  });
  return found;
}
