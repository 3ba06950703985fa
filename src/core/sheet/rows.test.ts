import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sheetOf } from '../sheet-entry.js';

test('a note goes when a ruling has rewritten every row that it was about', () => {
  const codes = (rulings) => sheetOf('payoff/squeeze', rulings).sheet.notes.map(({ code }) => code);
  const left = codes({ squeezeOtherwise: 'any-row' });
  assert.deepEqual(
    codes().filter((code) => !left.includes(code)),
    ['still-up', 'safety', 'run-check', 'leads-off'],
  );
});
