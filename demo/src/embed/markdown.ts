import type { Sheet, Table } from './sheet.js';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Older dialects take no backslash before the signs of HTML, so those become entities. */
const escapeMarkdown = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]|~]/g, '\\$&')
    .replace(/[&<>]/g, (sign) => ENTITIES[sign]!);

const rowLine = (cells: string[]) => `| ${cells.map(escapeMarkdown).join(' | ')} |`;

const tableBlocks = ({ title, header, rows, notes }: Table): string[] => [
  `**${escapeMarkdown(title)}**`,
  [header, header.map(() => '---'), ...rows].map(rowLine).join('\n'),
  notes.map((note) => `- ${escapeMarkdown(note)}`).join('\n'),
];

export const markdown = ({ lead = '', tables, link }: Sheet): string =>
  [
    escapeMarkdown(lead),
    ...tables.flatMap(tableBlocks),
    link && `[${link.text}](${link.href.replace(/\(/g, '%28').replace(/\)/g, '%29')})`,
  ]
    .filter(Boolean)
    .join('\n\n');
