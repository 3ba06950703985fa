import type { Printout } from './printout.js';
import type { Table } from './table.js';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '{': '&#123;' };

/** Older dialects take no backslash before the signs of HTML, so those become entities, as does a template's brace. */
const escapeMarkdown = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]|~]/g, '\\$&')
    .replace(/[&<>{]/g, (sign) => ENTITIES[sign]!);

const rowLine = (cells: readonly string[]) => `| ${cells.map(escapeMarkdown).join(' | ')} |`;

const tableBlocks = ({ title, key, header, rows, notes }: Table): string[] => [
  `**${escapeMarkdown(title)}**`,
  escapeMarkdown(key),
  [header, header.map(() => '---'), ...rows].map(rowLine).join('\n'),
  notes.map((note) => `- ${escapeMarkdown(note)}`).join('\n'),
];

export const markdown = ({ lead = '', tables, link }: Printout): string =>
  [
    escapeMarkdown(lead),
    ...tables.flatMap(tableBlocks),
    link && `[${link.text}](${link.href.replace(/\(/g, '%28').replace(/\)/g, '%29')})`,
  ]
    .filter(Boolean)
    .join('\n\n');
