const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Gives ASCII, which reads the same on a page with any charset or none. */
const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]|[^ -~]/gu, (sign) => ENTITIES[sign] ?? `&#${sign.codePointAt(0)};`);

export type Attributes = Record<string, string | number | boolean | undefined>;

export function openTag(name: string, attributes: Attributes = {}): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === true ? ` ${key}` : value || value === 0 ? ` ${key}="${escapeHtml(`${value}`)}"` : '',
  );
  return `<${name}${written.join('')}>`;
}

export const textTag = (name: string, text: string, attributes?: Attributes): string =>
  `${openTag(name, attributes)}${escapeHtml(text)}</${name}>`;

/** An element's lines. None is blank, because in Markdown a blank line would end the HTML. */
export const blockTag = (name: string, lines: string[], attributes?: Attributes): string[] => [
  openTag(name, attributes),
  ...lines.map((line) => `  ${line}`),
  `</${name}>`,
];
