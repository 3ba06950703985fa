import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { packedBuild } from '../../scripts/lib/pack.js';
import { startServer } from '../support/server.js';
import { launchWebKit } from '../support/webkit.js';

const ENTER = '\uE007';

const page = `<!doctype html>
<script>
  const plays = [], errors = [];
  addEventListener('smallball-play', ({ detail }) => plays.push(detail));
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  window.seen = { plays, errors };
</script>
<script src="smallball.js"></script>
<baseball-game bases="1--">
  <diamond-view></diamond-view>
  <bunt-chart bunt-grade="A"></bunt-chart>
  <play-log></play-log>
</baseball-game>`;

test('a bunt is set up, typed, rolled and logged in WebKit', async (t) => {
  const { folder } = await packedBuild();
  const server = await startServer({ pages: { '/': page }, folders: { '/': join(folder, 'dist') } });
  t.after(() => server.close());
  const webkit = await launchWebKit();
  t.after(() => webkit.close());

  const find = (tag, selector, name = '') =>
    webkit.evaluate(
      (tag, selector, name) =>
        [...document.querySelector(tag).shadowRoot.querySelectorAll(selector)].find((element) =>
          (element.ariaLabel ?? element.textContent).trim().startsWith(name),
        ),
      tag,
      selector,
      name,
    );
  const textOf = (element) => webkit.evaluate(({ textContent }) => textContent, element);

  await webkit.goto(server.origin);
  await webkit.click(await find('diamond-view', '[aria-pressed]', 'Second base'));
  await webkit.type(await find('bunt-chart', 'input[name=d100]'), `50${ENTER}`);
  await webkit.click(await find('bunt-chart', 'button', 'Roll'));

  const { plays, errors } = await webkit.evaluate(() => window.seen);
  assert.deepEqual(errors, []);
  assert.deepEqual(
    plays.map(({ play, result }) => [play.bases, play.inputs.d100, result.scoring.result]),
    [['12-', 50, 'SH']],
  );
  const { bases, outs } = await webkit.evaluate(() => document.querySelector('baseball-game').state);
  assert.deepEqual({ bases, outs }, { bases: '-23', outs: 1 });

  const { summary } = plays[0].result;
  assert.ok((await textOf(await find('bunt-chart', '[part~=result]'))).includes(summary));
  assert.match(await textOf(await find('bunt-chart', 'tr[aria-current=true]')), /SH/);
  assert.ok(await find('diamond-view', '[aria-pressed=true]', 'Third base'));
  const log = await webkit.evaluate(() => document.querySelector('play-log').shadowRoot.textContent);
  assert.match(log, /No\. 1 lays down a sacrifice/);
});
