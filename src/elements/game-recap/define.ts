import { define } from '../base/define.js';
import { GameRecap } from './game-recap.js';

define('game-recap', GameRecap);
