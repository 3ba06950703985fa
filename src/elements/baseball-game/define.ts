import { FULL_LIBRARY } from '../../core/library.js';
import { define } from '../base/define.js';
import { shareLibrary } from '../base/page.js';
import { BaseballGame } from './baseball-game.js';

shareLibrary(FULL_LIBRARY);
define('baseball-game', BaseballGame);
