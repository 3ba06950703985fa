import { chromium } from 'playwright-core';
import { chromiumOptions } from '../../scripts/lib/programs.js';

/** A Playwright browser: the one that `npm test` shares among its files, or else a new one. Closing a shared one leaves it running. */
export const launchChromium = () =>
  process.env.SMALLBALL_BROWSER
    ? chromium.connect(process.env.SMALLBALL_BROWSER)
    : chromium.launch(chromiumOptions());
