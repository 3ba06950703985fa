import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isOnThisComputer } from '../site/addresses.js';
import { folderOf, readAddress } from './address.js';

test('a site is found from any way of typing its address', () => {
  for (const typed of [
    'https://example.com/ball/',
    ' https://example.com/ball ',
    'example.com/ball',
    'https://example.com/ball/embed.html?a=1#b',
  ]) {
    assert.equal(folderOf(readAddress('site', typed) as URL).href, 'https://example.com/ball/');
  }
});

test('what is not a web address is refused, and nothing is no address', () => {
  for (const typed of ['javascript:alert(1)', 'my blog', '/js/smallball.js', 'smallball.js', 'https://']) {
    assert.match(`${Object(readAddress('site', typed)).message}`, /is not a web address/, typed);
  }
  assert.equal(readAddress('site', '  '), undefined);
});

test('an address that only the author can open is told from a public one', () => {
  const isLocal = (address: string) => isOnThisComputer(new URL(address));
  assert.ok(['file:///site/', 'http://localhost:8000/', 'http://127.0.0.1/', 'http://[::1]/'].every(isLocal));
  assert.ok(!['https://example.com/', 'https://localhost.example.com/'].some(isLocal));
});
