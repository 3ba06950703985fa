import { format } from 'prettier';
import { readJson } from './read-json.js';

const line = (cells) =>
  `| ${cells.map((cell) => `${cell ?? ''}`.replace(/\s+/g, ' ').replaceAll('|', '\\|')).join(' | ')} |`;

export const table = (headings, rows) => [headings, headings.map(() => '---'), ...rows].map(line).join('\n');

export const formatMarkdown = (text) =>
  format(text, { ...readJson('package.json').prettier, parser: 'markdown' });
