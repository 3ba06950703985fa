import { define } from '../base/define.js';
import { BuntStrategy } from './bunt-strategy.js';

define('bunt-strategy', BuntStrategy);
