import { FULL_LIBRARY } from '../../core/library.js';
import { define } from '../base/define.js';
import { shareLibrary } from '../base/page.js';
import { PlayLog } from './play-log.js';

shareLibrary(FULL_LIBRARY);
define('play-log', PlayLog);
