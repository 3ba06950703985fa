import { chromium } from 'playwright-core';
import { programs, quietChromiumFlags } from '../../scripts/lib/programs.js';

/** A Playwright browser. */
export function launchChromium() {
  const executablePath = programs.chromium.find();
  if (!executablePath) throw new Error('Found no Chrome or Chromium. Set CHROME_PATH, or run `npm test`.');
  return chromium.launch({ executablePath, args: quietChromiumFlags });
}
