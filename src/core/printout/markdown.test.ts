import assert from 'node:assert/strict';
import { test } from 'node:test';
import { marked } from 'marked';
import { parse } from 'node-html-parser';
import { markdownOf } from './markdown.js';

test('escaped text is rendered as itself, in one cell of a table', () => {
  for (const text of [
    '<img src=x>',
    '[a](https://example.com)',
    'coach@example.com',
    '**a** _b_ `c` ~~d~~',
    'a | b',
    '&lt; \\* {{ a }}',
  ]) {
    const table = { title: 'Names', header: ['Name'], rows: [[text]], notes: [] };
    const cells = parse(marked.parse(markdownOf({ tables: [table] }))).querySelectorAll('td');
    assert.deepEqual(
      cells.map((cell) => [cell.text, cell.children.length]),
      [[text, 0]],
    );
  }
});

test('a line break cannot start a block', () =>
  assert.equal(markdownOf({ lead: 'a\r\n# b', tables: [] }), 'a # b'));
