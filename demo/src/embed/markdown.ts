import { escapeMarkdown } from 'smallball/sheet';
import type { Printout } from './printout.js';
import type { Table } from './table.js';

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
