import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readHeight } from './frame-height.js';

test('a height is read as it is typed, and an impossible one is refused', () => {
  assert.deepEqual(['700', ' 1,200 px', '650.4', ''].map(readHeight), [700, 1200, 650, undefined]);
  for (const typed of ['0', '-5', '99', '99999', 'tall', '50%']) {
    assert.match(Object(readHeight(typed)).message, /100 to 5000 pixels/, typed);
  }
});
