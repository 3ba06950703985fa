import puppeteer from 'puppeteer-core';
import { programs } from '../../scripts/lib/programs.js';

/** A Puppeteer browser: Playwright drives only its own build of Firefox. */
export const launchFirefox = () =>
  puppeteer.launch({ browser: 'firefox', executablePath: programs.firefox.find() });
