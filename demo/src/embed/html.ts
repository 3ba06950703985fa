const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/**
 * Gives ASCII, which reads the same on a page with any charset or none. It has no brace for a static blog's
 * templates to act on, and no bracket for WordPress to take for a shortcode.
 */
const escapeHtml = (text: string): string =>
  text.replace(/[&<>"{[\]]|[^ -~]/gu, (sign) => ENTITIES[sign] ?? `&#${sign.codePointAt(0)};`);

export type Attributes = Record<string, string | number | boolean | undefined>;

/** Each has a space before it. One that is empty, false or undefined is left out. */
export const writeAttributes = (attributes: Attributes): string =>
  Object.entries(attributes)
    .filter(([, value]) => value || value === 0)
    .map(([name, value]) => (value === true ? ` ${name}` : ` ${name}="${escapeHtml(`${value}`)}"`))
    .join('');

export const openTag = (name: string, attributes: Attributes = {}): string =>
  `<${name}${writeAttributes(attributes)}>`;

export const textTag = (name: string, text: string, attributes?: Attributes): string =>
  `${openTag(name, attributes)}${escapeHtml(text)}</${name}>`;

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
