import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { chromiumOptions, isCi, programs } from '../lib/programs.js';
import { root } from '../lib/run.js';
import { freePort } from '../lib/serve.js';

function launchOptions() {
  if (process.env.SMALLBALL_ENGINE === 'firefox')
    return { executablePath: programs.firefox.find(), browser: 'firefox' };
  const { executablePath, args } = chromiumOptions();
  // Chromium refuses to start as root inside its sandbox.
  return { executablePath, args: process.getuid?.() === 0 ? [...args, '--no-sandbox'] : args };
}

export default {
  rootDir: root,
  // Given "localhost" or "127.0.0.1", the runner listens on every interface.
  hostname: '127.1',
  // Left to itself each runner takes the first free port from 8000, so two that start together take the same.
  port: await freePort(),
  nodeResolve: { browser: true, exportConditions: ['development'] },
  // With two pages at once, animation frames and key presses stall in the one behind.
  browsers: [chromeLauncher({ puppeteer, concurrency: 1, launchOptions: launchOptions() })],
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 20_000, forbidOnly: isCi } },
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
};
