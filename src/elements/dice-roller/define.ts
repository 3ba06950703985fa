import { define } from '../base/define.js';
import { DiceRoller } from './dice-roller.js';

define('dice-roller', DiceRoller);
