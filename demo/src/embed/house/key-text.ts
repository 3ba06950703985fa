import { csvFormatRows } from 'd3-dsv';
import type { HouseChart } from 'smallball/core';

type Key = NonNullable<HouseChart['key']>;

const HEADER = /^\W*[^\t;,|]*[\t;,|] *"?plays as\b/i;
const TITLE = /^\W*key\W*$/i;
const RULE = /^[ \t:-]*\|[ \t|:-]*-[ \t|:-]*$/m;

const lettersOf = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** A source less its key. A blank line ends that, unless more of its rows follow. */
function withoutKey(text: string, key: Key): string {
  const isKeyed = (line: string) => key.some((row) => lettersOf(line).startsWith(lettersOf(row.join(''))));
  const kept: string[] = [];
  let isInKey = false;
  for (const line of text.split('\n')) {
    if (HEADER.test(line)) {
      isInKey = true;
      const last = kept.findLastIndex((each) => each.trim());
      if (TITLE.test(kept[last] ?? '')) kept.length = last;
    } else if (!isInKey || !(isKeyed(line) || lettersOf(line) === '')) {
      if (isInKey) kept.push('');
      isInKey = false;
      kept.push(line);
    }
  }
  return kept.join('\n').trimEnd();
}

function asMarkdown(rows: string[][]): string {
  const [header, ...body] = rows.map(
    (cells) => `| ${cells.map((cell) => cell.replace(/[\\|*_`[<&~]/g, '\\$&')).join(' | ')} |`,
  );
  return ['## Key', '', header, '| --- | --- |', ...body].join('\n');
}

/** An author's source with one row of its key set, or with `playsAs` absent, taken out. The key ends the source. */
export function withKeyRow(text: string, key: Key, words: string, playsAs?: string): string {
  const others = key.filter(([each]) => each !== words);
  const rows = [['Key', 'Plays as'], ...others, ...(playsAs ? [[words, playsAs]] : [])];
  const tables = withoutKey(text, key);
  if (rows.length === 1) return tables;
  return `${tables}\n\n${RULE.test(tables) ? asMarkdown(rows) : csvFormatRows(rows)}`;
}
