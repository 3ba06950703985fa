import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { linkPackages, packedBuild } from '../../scripts/lib/pack.js';
import { run } from '../../scripts/lib/run.js';
import { pageOf } from '../support/markup.js';
import { bundleApp, installApp } from './apps.js';

/** Installs an app, whose own imports then find our development packages after the packed build. */
async function installWithTools(app, packages) {
  const folder = await installApp(app);
  linkPackages(folder, packages);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  return folder;
}

/** Each writes the same post on a server. `write` gives the page, and the script that it loads as `/app.js`. */
export const servers = [
  {
    folder: 'eleventy',
    shown: ['eleventy.config.js'],
    async write() {
      const cwd = await installWithTools(this, ['@lit-labs/eleventy-plugin-lit']);
      await run('eleventy', ['--quiet'], { cwd });
      return {
        page: readFileSync(join(cwd, '_site/index.html'), 'utf8'),
        script: readFileSync(join((await packedBuild()).folder, 'dist/smallball.js'), 'utf8'),
      };
    },
  },
  {
    folder: 'react-server',
    main: 'main.tsx',
    shown: ['App.tsx', 'server.tsx'],
    async write() {
      const cwd = await installWithTools(this, [
        '@lit-labs/ssr',
        '@lit-labs/ssr-react',
        'react',
        'react-dom',
      ]);
      await build({
        entryPoints: [join(cwd, 'server.tsx')],
        outdir: cwd,
        bundle: true,
        packages: 'external',
        format: 'esm',
        jsx: 'automatic',
      });
      const print = "import('./server.js').then(({ body }) => process.stdout.write(body))";
      const body = execFileSync(process.execPath, ['--eval', print], { cwd });
      return {
        page: pageOf(`<main>${body}</main>`, '<script src="/app.js" type="module"></script>'),
        script: await bundleApp(this),
      };
    },
  },
];
