import assert from 'node:assert/strict';
import { test } from 'node:test';
import { marked } from 'marked';
import { parse } from 'node-html-parser';
import { escapeMarkdown } from './markdown.js';

test('escaped text is rendered as itself, in one cell of a table', () => {
  for (const text of [
    '<img src=x>',
    '[a](https://example.com)',
    'coach@example.com',
    '**a** _b_ `c` ~~d~~',
    'a | b',
    '&lt; \\* {{ a }}',
  ]) {
    const cells = parse(marked.parse(`| Name |\n| --- |\n| ${escapeMarkdown(text)} |`)).querySelectorAll(
      'td',
    );
    assert.deepEqual(
      cells.map((cell) => [cell.text, cell.children.length]),
      [[text, 0]],
    );
  }
});

test('a line break cannot start a block', () => assert.equal(escapeMarkdown('a\r\n# b'), 'a # b'));
