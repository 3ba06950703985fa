import { launchFirefox } from '../support/firefox.js';
import { describeOnePage } from '../support/one-page.js';

describeOnePage('Firefox', launchFirefox);
