import { escapeHtml } from 'smallball/sheet';

export type Attributes = Record<string, string | number | boolean | undefined>;

/** Each has a space before it. One that is empty, false or undefined is left out. */
export const writeAttributes = (attributes: Attributes): string =>
  Object.entries(attributes)
    .filter(([, value]) => value || value === 0)
    .map(([name, value]) => (value === true ? ` ${name}` : ` ${name}="${escapeHtml(`${value}`)}"`))
    .join('');

export const openTag = (name: string, attributes: Attributes = {}): string =>
  `<${name}${writeAttributes(attributes)}>`;

const indent = (lines: string[]) => lines.map((line) => `  ${line}`);

/** An element's lines. None is blank, because in Markdown a blank line would end the HTML. */
export const blockTag = (name: string, lines: string[], attributes?: Attributes): string[] => [
  openTag(name, attributes),
  ...indent(lines),
  `</${name}>`,
];

/**
 * The lines of an element that editors do not know as a block. WordPress opens a paragraph before its end tag,
 * which a browser then ignores, and the rest of the post would be inside it but for the `<div>`.
 */
export function boxedTag(name: string, lines: string[], attributes?: Attributes): string[] {
  const [open, close] = [`<div>${openTag(name, attributes)}`, `</${name}></div>`];
  return lines.length > 0 ? [open, ...indent(lines), close] : [open + close];
}
