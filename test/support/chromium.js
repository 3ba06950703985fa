import { chromium } from 'playwright-core';
import { chromiumOptions } from '../../scripts/lib/programs.js';

/** A Playwright browser: the one that `npm test` shares among its files, or else a new one. Closing a shared one leaves it running. */
export const launchChromium = () =>
  process.env.SMALLBALL_BROWSER
    ? chromium.connect(process.env.SMALLBALL_BROWSER)
    : chromium.launch(chromiumOptions());

/** Drawing each play's animation is a tenth of a test's work, so a test of motion asks for it. */
export const STILL = { reducedMotion: 'reduce' };
