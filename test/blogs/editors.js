import { PASSWORD } from '../support/wordpress.js';

// WordPress as a blogger uses it: in a browser, through its own screens.

export async function logIn(context, origin, user) {
  await context.request.post(`${origin}/wp-login.php`, {
    form: { log: user, pwd: PASSWORD },
    maxRedirects: 0,
  });
}

export async function installPlugin(page, origin, zip) {
  await page.goto(`${origin}/wp-admin/plugin-install.php?tab=upload`);
  await page.locator('#pluginzip').setInputFiles(zip);
  await page.getByRole('button', { name: 'Install Now' }).click();
  await page.getByRole('link', { name: 'Activate Plugin' }).click();
  await page.getByText('Plugin activated.').waitFor();
}

/** Pastes what the builder's button would have copied. */
async function paste(page, code, { asHtml = false } = {}) {
  await page.evaluate(
    ([text, types]) => {
      const blobs = types.map((type) => [type, new Blob([text], { type })]);
      return navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
    },
    [code, asHtml ? ['text/plain', 'text/html'] : ['text/plain']],
  );
  await page.keyboard.press('ControlOrMeta+v');
}

// `pieces` are paragraphs of text and the builder's codes. Each editor gives the id of the post it published.

/** Sends what the Text tab would, which WordPress filters by the user's role in the same way. */
export async function withoutEditor({ request }, origin, pieces) {
  const nonce = await (await request.get(`${origin}/wp-admin/admin-ajax.php?action=rest-nonce`)).text();
  const response = await request.post(`${origin}/?rest_route=/wp/v2/posts&_fields=id`, {
    headers: { 'X-WP-Nonce': nonce },
    data: { title: 'Small ball', status: 'publish', content: pieces.join('\n\n').replaceAll('\n', '\r\n') },
    failOnStatusCode: true,
  });
  return (await response.json()).id;
}

async function publishClassic(page, origin, write) {
  // The title is not typed: 200 ms after that field is left an autosave starts, and Publish ignores a click.
  await page.goto(`${origin}/wp-admin/post-new.php?classic-editor&post_title=Small+ball`);
  await write();
  await page.locator('#publish').click();
  await page.waitForURL(/[?&]post=/, { waitUntil: 'commit' });
  return new URL(page.url()).searchParams.get('post');
}

export const inTextTab = (page, origin, pieces) =>
  publishClassic(page, origin, async () => {
    await page.locator('#content-html').click();
    await page.locator('#content').fill(pieces.join('\n\n'));
  });

export const inVisualTab = (page, origin, pieces) =>
  publishClassic(page, origin, async () => {
    await page.locator('#content-tmce').click();
    await page.frameLocator('#content_ifr').locator('body').click();
    for (const piece of pieces) {
      await paste(page, piece, { asHtml: piece.includes('<') });
      await page.keyboard.press('Enter');
    }
  });

async function openBlockEditor(page, address) {
  await page.goto(address);
  await page.locator('.editor-post-title').waitFor();
  await page.evaluate(() =>
    window.wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false),
  );
}

/** Markup goes into Custom HTML blocks. Text and shortcodes are pasted into a paragraph. */
export async function inBlocks(page, origin, pieces) {
  await openBlockEditor(page, `${origin}/wp-admin/post-new.php`);
  await page.locator('.editor-post-title').fill('Small ball');
  for (const piece of pieces) {
    const isMarkup = piece.startsWith('<');
    const id = await page.evaluate(
      (name) => {
        const block = window.wp.blocks.createBlock(name);
        window.wp.data.dispatch('core/block-editor').insertBlock(block);
        return block.clientId;
      },
      isMarkup ? 'core/html' : 'core/paragraph',
    );
    const block = page.locator(`#block-${id}`);
    if (isMarkup) await block.locator('textarea').fill(piece);
    else await block.focus().then(() => paste(page, piece, { asHtml: piece.includes('<') }));
  }
  await page.locator('.editor-post-publish-panel__toggle').click();
  await page.locator('.editor-post-publish-panel .editor-post-publish-button').click();
  await page.locator('.post-publish-panel__postpublish').waitFor();
  return page.evaluate(() => window.wp.data.select('core/editor').getCurrentPostId());
}

/** The blocks that the editor calls "unexpected or invalid" when the post is opened again. */
export async function invalidBlocks(page, origin, id) {
  await openBlockEditor(page, `${origin}/wp-admin/post.php?post=${id}&action=edit`);
  await page.locator('.wp-block-paragraph').first().waitFor();
  return page.evaluate(() =>
    window.wp.data
      .select('core/block-editor')
      .getBlocks()
      .filter(({ isValid }) => !isValid)
      .map(({ originalContent }) => originalContent.slice(0, 200)),
  );
}
