import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readHeap } from '../support/heap.js';
import { useHost } from '../support/host.js';
import { game, HOUSE } from '../support/markup.js';
import { drawn } from '../support/page.js';

const host = useHost();

// The browser holds on to an element until its animation has run out.
const STILL = { reducedMotion: 'reduce' };

function trackTimers() {
  window.timers = new Set();
  const { setTimeout, setInterval, clearTimeout } = window;
  window.setTimeout = (work, ...rest) => {
    const id = setTimeout(() => window.timers.delete(id) && work(), ...rest);
    window.timers.add(id);
    return id;
  };
  window.setInterval = (...args) => {
    const id = setInterval(...args);
    window.timers.add(id);
    return id;
  };
  window.clearTimeout = window.clearInterval = (id) => window.timers.delete(id) && clearTimeout(id);
}

async function measure(page) {
  await drawn(page);
  return readHeap(page);
}

test('50 elements added to a live game and removed are collected, and leave no timer or listener', async (t) => {
  const page = await host.open(t, game('id="live"'), { prepare: trackTimers, ...STILL });
  const visit = (count) =>
    page.evaluate(
      async ([amount, house]) => {
        const live = document.querySelector('#live');
        const kinds = [
          'bunt-chart',
          'squeeze-resolver',
          'out-chart',
          'diamond-view',
          'dice-roller',
          'play-log',
        ];
        const markup = [
          house,
          '<diamond-view for="live"></diamond-view>',
          ...kinds.map((tag) => `<${tag}></${tag}>`),
        ];
        const box = live.appendChild(document.createElement('div'));
        box.innerHTML = Array.from({ length: amount }, (_, i) => markup[i % markup.length]).join('');
        window.visitors = [...box.children].map((element) => new WeakRef(element));
        await new Promise(requestAnimationFrame);
        live.record({ chart: 'classic/sacrifice', bases: '1--', outs: 0, inputs: { number: 2 } });
        await new Promise(requestAnimationFrame);
        box.remove();
        live.undo();
      },
      [count, HOUSE],
    );

  // The first visit fills Lit's template cache.
  await visit(8);
  const before = await measure(page);
  await visit(50);
  const after = await measure(page);
  assert.equal(await page.evaluate(() => window.visitors.filter((visitor) => visitor.deref()).length), 0);
  assert.equal(await page.evaluate(() => window.timers.size), 0);
  assert.equal(after.listeners, before.listeners);
});

test('mounting and removing a game 100 times does not grow the heap', async (t) => {
  const page = await host.open(t, '', STILL);
  const mount = (count) =>
    page.evaluate(
      async ([amount, markup]) => {
        const rendered = () => new Promise((done) => setTimeout(done));
        for (let i = 0; i < amount; i++) {
          document.body.innerHTML = markup;
          await rendered();
          const play = { chart: 'classic/sacrifice', bases: '1--', outs: 0, inputs: { number: 2 } };
          document.body.firstChild.record(play);
          await rendered();
        }
        document.body.replaceChildren();
        window.heard.play.length = 0;
        localStorage.clear();
      },
      [count, game('controls storage-key="mounted"')],
    );

  // The engine keeps compiling during the first mounts, and that code is on the heap too.
  await mount(100);
  await mount(100);
  const before = await measure(page);
  await mount(100);
  const after = await measure(page);
  t.diagnostic(`The heap changed by ${after.bytes - before.bytes} bytes.`);
  assert.ok(after.nodes <= before.nodes, `${after.nodes - before.nodes} more nodes`);
  assert.ok(after.listeners <= before.listeners, `${after.listeners - before.listeners} more listeners`);
  // A game that is kept weighs tens of kilobytes.
  assert.ok((after.bytes - before.bytes) / 100 < 1500, `${after.bytes - before.bytes} more bytes`);
});
