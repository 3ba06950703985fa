import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import { readJson } from './lib/read-json.js';
import { root } from './lib/run.js';
import { FIND_CIRCLES } from './lib/steps.js';

/** Runs a check on files written for it, and gives its lines of complaint. */
function complaints(t, command, files) {
  const folder = mkdtempSync(join(tmpdir(), 'smallball-'));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const paths = Object.keys(files).map((name) => join(folder, name));
  const { status, stdout, stderr } = spawnSync(process.execPath, [...command, ...paths], {
    cwd: root,
    encoding: 'utf8',
  });
  assert.equal(status, 1, stderr);
  return `${stdout}${stderr}`.trim().split('\n');
}

test('what the oldest browsers lack is caught, and what they have is not', (t) => {
  const scripts = [
    ["URL.canParse('a');", 'URL.canParse'],
    ["new URL('a').searchParams.delete('a', 'b');", 'Argument 2 of URLSearchParams.delete'],
    ["new URL('a').searchParams.delete('a');"],
    ["document.querySelector('p')!.ariaCurrent = 'page';", 'Element.ariaCurrent'],
    ['const { showPopover } = document.body;', 'HTMLElement.showPopover'],
    ['new ClipboardItem({});', 'ClipboardItem'],
    ['AbortSignal.any([]);', 'AbortSignal.any'],
    ['[1].toSorted(); structuredClone([1].at(0)); new Set().delete(1);'],
    ['// Older browsers let the screen sleep.'],
    ['navigator.wakeLock?.request();'],
    ['css`p:has(a) { color: ${red} }`;', ':has'],
  ];
  const styles = [
    ['p { & a { color: red } }', 'Nesting'],
    ['p { a { color: red } }', 'Nesting'],
    ['p { color: light-dark(red, blue) }', 'light-dark()'],
    ['p { grid-template-rows: subgrid }', 'grid-template-rows: subgrid'],
    ['p { field-sizing: content }', 'field-sizing'],
    ['@starting-style { p { opacity: 0 } }', '@starting-style'],
    ['@container (width > 1em) { p:is(a) { color: color-mix(in srgb, red, blue); inset: 0 } }'],
  ];
  const text = (cases) => cases.map(([line]) => line).join('\n');
  const found = complaints(t, ['scripts/browsers.js'], { 'a.ts': text(scripts), 'a.css': text(styles) });
  const named = new Set(found.map((line) => /:(\d+ .*) is not in/.exec(line)[1]));
  const expected = [scripts, styles].flatMap((cases) =>
    cases.flatMap(([, name], index) => (name ? `${index + 1} ${name}` : [])),
  );
  assert.deepEqual(
    expected.filter((each) => !named.has(each)),
    [],
  );
  assert.deepEqual(
    [...named].filter((each) => !expected.some((name) => each.startsWith(name))),
    [],
  );
});

test('a circle of imports is caught, though it is only of types', (t) => {
  const dpdm = join('node_modules/dpdm', readJson('node_modules/dpdm/package.json').bin.dpdm);
  const found = complaints(t, [dpdm, ...FIND_CIRCLES], {
    'a.ts': "import type { B } from './b.js'; export type A = B[];",
    'b.ts': "export type { A as B } from './a.js';",
  }).filter((line) => line.includes('->'));
  assert.equal(found.length, 1);
  assert.match(found[0], /a\.ts.* -> .*b\.ts/);
});

test('an import that points the wrong way is caught', async () => {
  const eslint = new ESLint({ cwd: root });
  for (const [filePath, source, isAllowed] of [
    ['src/game/a.ts', '../elements/base/page.js', false],
    ['src/game/a.ts', '../core/model/play.js', true],
    ['src/core/a.ts', '../game/store.js', false],
    ['src/core/model/a.ts', 'lit', false],
    ['src/core/model/a.ts', '../engine/turn.js', false],
    ['src/core/engine/a.ts', '../charts/all.js', false],
    ['src/core/engine/a.ts', '../library.js', false],
    ['src/core/engine/a.ts', '../model/play.js', true],
    ['src/core/charts/payoff/a.ts', '../../index.js', false],
    ['demo/src/index.ts', '../../src/core/index.js', false],
    ['demo/src/index.ts', 'smallball/core', true],
  ]) {
    const [{ messages }] = await eslint.lintText(`import '${source}';`, { filePath });
    const rules = messages.map(({ ruleId }) => ruleId);
    assert.deepEqual(rules, isAllowed ? [] : ['no-restricted-imports'], `${filePath}: ${source}`);
  }
});
