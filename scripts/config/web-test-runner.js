import { join } from 'node:path';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { isCi, programs, quietChromiumFlags } from '../lib/programs.js';
import { root } from '../lib/run.js';

function launcher(name, launchOptions) {
  // With two pages at once, animation frames and key presses stall in the one behind.
  return Object.assign(chromeLauncher({ puppeteer, concurrency: 1, launchOptions }), { name });
}

// Chromium refuses to start as root inside its sandbox.
const rootFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
const browsers = [
  ['Chromium', { executablePath: programs.chromium.find(), args: [...quietChromiumFlags, ...rootFlags] }],
  ['Firefox', { executablePath: programs.firefox.find(), browser: 'firefox' }],
];

// BROWSERS=chromium saves time while working; CI always runs them all.
const wanted = (name) => isCi || (process.env.BROWSERS ?? name).toLowerCase().includes(name.toLowerCase());

export default {
  rootDir: root,
  // Given "localhost" or "127.0.0.1", the runner listens on every interface.
  hostname: '127.1',
  nodeResolve: { browser: true, exportConditions: ['development'] },
  plugins: [esbuildPlugin({ ts: true, target: 'es2022', tsconfig: join(root, 'tsconfig.json') })],
  browsers: browsers
    .filter(([name, { executablePath }]) => executablePath && wanted(name))
    .map(([name, options]) => launcher(name, options)),
  concurrentBrowsers: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 20_000, forbidOnly: isCi } },
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
};
