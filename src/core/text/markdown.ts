const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/**
 * Keeps a name or a note as text, on one line. Older dialects take no backslash before the signs of HTML, so those
 * become entities, as do a template's brace and what would start a link or a mention.
 */
export const escapeMarkdown = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]|~]/g, '\\$&')
    .replace(/[&<>{@]|:(?=\/)/g, (sign) => ENTITIES[sign] ?? `&#${sign.charCodeAt(0)};`);
