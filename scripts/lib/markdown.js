import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { root } from './run.js';

const line = (cells) =>
  `| ${cells.map((cell) => `${cell ?? ''}`.replace(/\s+/g, ' ').replaceAll('|', '\\|')).join(' | ')} |`;

export const table = (headings, rows) => [headings, headings.map(() => '---'), ...rows].map(line).join('\n');

/** As `npm run format` would leave the text in that file. */
export const formatMarkdown = async (text, file = 'README.md') =>
  format(text, { ...(await resolveConfig(join(root, file))), parser: 'markdown' });
