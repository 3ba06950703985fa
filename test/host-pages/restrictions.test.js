import assert from 'node:assert/strict';
import { test } from 'node:test';
import { heard, useHost } from '../support/host.js';
import { BUNT, EVERYTHING, game } from '../support/markup.js';
import {
  button,
  CLIPBOARD,
  copyWith,
  drawn,
  firstChart,
  part,
  sacrifice,
  situationOf,
  typeInto,
  shareButton,
} from '../support/page.js';

const host = useHost();

async function playEverything(page) {
  await sacrifice(firstChart(page));
  await button(page.locator('house-chart'), 'Roll').click();
  await sacrifice(firstChart(page.locator('baseball-game')));
  assert.equal((await heard(page)).length, 3);
}

test('a strict content security policy with Trusted Types is not violated', async (t) => {
  const policy = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";
  const page = await host.open(t, EVERYTHING, {
    headers: { 'content-security-policy': policy },
    prepare: () => {
      window.violations = [];
      addEventListener('securitypolicyviolation', (event) => window.violations.push(event.violatedDirective));
    },
  });
  await playEverything(page);
  assert.deepEqual(await page.evaluate(() => window.violations), []);
});

test('the elements make no request, set no cookie and store nothing', async (t) => {
  const page = await host.open(t, EVERYTHING, CLIPBOARD);
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.reload();
  await playEverything(page);
  await copyWith(await shareButton(page, 'Copy link'));
  assert.deepEqual(requested, [page.url(), `${host.server.origin}/dist/smallball.js`]);
  assert.deepEqual(await page.context().storageState({ indexedDB: true }), { cookies: [], origins: [] });
  assert.equal(await page.evaluate(() => sessionStorage.length), 0);
});

test('the script adds one global of its own', async (t) => {
  const page = await host.open(t, EVERYTHING, { head: '' });
  const globals = () => page.evaluate(() => Object.keys(window));
  const before = await globals();
  await page.addScriptTag({ url: '/dist/smallball.js' });
  const added = (await globals()).filter((name) => !before.includes(name));
  // Lit lists the copies of itself that a page has loaded.
  assert.deepEqual(
    added.filter((name) => !/^(lit|reactiveElement)/.test(name)),
    ['Smallball'],
  );
});

const STORAGE_FAULTS = {
  blocked: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  },
  full: () => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler-${key}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};

for (const [fault, prepare] of Object.entries(STORAGE_FAULTS)) {
  test(`with storage ${fault} the game goes on, and says that it is not being saved`, async (t) => {
    const page = await host.open(t, game('storage-key="game"'), { prepare });
    await sacrifice(firstChart(page));
    assert.equal(await situationOf(page.locator('baseball-game')), '-2- 1');
    assert.ok(
      await page
        .getByText(/not (being )?saved/i)
        .first()
        .isVisible(),
    );
  });
}

test('in a sandboxed frame that allows only scripts, a chart plays', async (t) => {
  const inner = await host.open(t, BUNT);
  const page = await host.open(
    t,
    `<iframe sandbox="allow-scripts" src="${inner.url()}" width="700" height="700"></iframe>`,
    { head: '' },
  );
  const [, frame] = page.frames();
  await sacrifice(firstChart(frame));
  assert.equal((await heard(frame)).length, 1);
});

test('with no clipboard API, the reader still gets the link', async (t) => {
  const page = await host.open(t, BUNT, {
    prepare: () => {
      delete Navigator.prototype.clipboard;
      addEventListener('copy', () => (window.hasCopied = true));
    },
  });
  await sacrifice(firstChart(page));
  await (await shareButton(page, 'Copy link')).click();
  await drawn(page);
  const isShown = (await firstChart(page).ariaSnapshot()).includes('#smallball=v1');
  assert.ok(isShown || (await page.evaluate(() => window.hasCopied)));
});

test('inside a form, rolling or pressing Enter submits nothing and adds no field', async (t) => {
  const page = await host.open(t, `<form>${EVERYTHING}<button>Post</button></form>`, {
    prepare: () => {
      window.submissions = 0;
      const count = (event) => {
        event.preventDefault();
        window.submissions++;
      };
      addEventListener('submit', count, true);
    },
  });
  await playEverything(page);
  assert.equal(await page.evaluate(() => window.submissions), 0);
  assert.deepEqual(await page.evaluate(() => [...new FormData(document.forms[0])]), []);
});

test('a page’s own shortcuts do not swallow the dice that are typed', async (t) => {
  // To the page a key in a shadow root seems aimed at the host, so its check for a text field fails.
  const shortcuts = `<script>
    addEventListener('keydown', (event) => {
      if (/^\\d$/.test(event.key) && !event.target.matches('input, textarea')) event.preventDefault();
    });
  </script>`;
  const page = await host.open(t, BUNT + shortcuts);
  await page.locator('input[name=number]').pressSequentially('12\n');
  assert.equal((await heard(page))[0]?.play.inputs.number, 12);
});

test('keys typed elsewhere on the page do nothing to a game', async (t) => {
  const page = await host.open(t, `<textarea id="comment"></textarea>${game('controls')}`);
  const text = 'abcdefghijklmnopqrstuvwxyz 0123456789\n';
  await page.locator('#comment').pressSequentially(text);
  assert.equal(await page.locator('#comment').inputValue(), text);
  await page.locator('#comment').blur();
  await page.keyboard.type(text);
  assert.equal(await situationOf(page.locator('baseball-game')), '1-- 0');
  assert.deepEqual(await heard(page), []);
});

test('loading takes no focus, scrolls nothing and finishes no play', async (t) => {
  const page = await host.open(t, `<p style="height: 200vh">Prose</p>${EVERYTHING}`);
  await drawn(page);
  assert.deepEqual(await page.evaluate(() => [document.activeElement.localName, scrollY]), ['body', 0]);
  assert.deepEqual(await heard(page), []);
});

test('an author’s text stays text in a chart, a result, the log and an error', async (t) => {
  const markup = '<img src=x onerror=alert(1)>';
  const written = markup.replace('<', '&lt;');
  const chart = `<house-chart name="${written}"><table>
    <tr><th>Roll</th><th>Batter</th><th>Note</th></tr><tr><td>1-6</td><td>single</td><td>${written}</td></tr>
  </table></house-chart>`;
  const page = await host.open(
    t,
    `${game('', `${chart}<play-log></play-log>`)}<bunt-chart bases="${written}"></bunt-chart>`,
  );
  await typeInto(page.locator('house-chart'), 'roll', '3');
  const places = [
    part(page, 'table'),
    part(page, 'result'),
    page.locator('play-log'),
    part(firstChart(page), 'error'),
  ];
  for (const place of places) assert.ok((await place.ariaSnapshot()).includes(markup), `${place}`);
  assert.equal(await page.locator('img').count(), 0);
});
