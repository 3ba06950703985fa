import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { selectSteps } from './lib/select-steps.js';
import { sideBySide } from './lib/side-by-side.js';
import { globSync } from 'tinyglobby';

test('steps run two at a time, and one that must wait lets a later one go first', async () => {
  const steps = [
    { name: 'build', turns: 3 },
    { name: 'size', after: 'build' },
    { name: 'lint' },
    { name: 'unit', turns: 9 },
  ];
  const seen = [];
  await sideBySide(steps, 2, async ({ name, turns = 1 }) => {
    seen.push(`+${name}`);
    for (let turn = 0; turn < turns; turn++) await setImmediate();
    seen.push(`-${name}`);
  });
  assert.equal(seen.join(' '), '+build +lint -lint +unit -build +size -size -unit');
});

test('with --all every test file is run, and without it the rest are named', () => {
  const everyFile = globSync('{src,demo/src,scripts,stories,test}/**/*.test.{js,ts}');
  const filesOf = (steps) => new Set(steps.flatMap(({ files = [] }) => files));
  assert.deepEqual(filesOf(selectSteps(['--all']).chosen), new Set(everyFile));
  const { chosen, leftOut } = selectSteps([]);
  assert.deepEqual(filesOf([...chosen, ...leftOut]), new Set(everyFile));
});

test('a file is run by its own step, after the build if it needs one', () => {
  const namesFor = (...args) => selectSteps(args).chosen.map(({ name }) => name);
  assert.deepEqual(namesFor('src/elements/dice-roller'), ['elements']);
  assert.deepEqual(namesFor('test/blogs/wordpress.test.js'), ['build', 'wordpress']);
  assert.throws(() => namesFor('unti'), /"unti" is not a test file/);
});
