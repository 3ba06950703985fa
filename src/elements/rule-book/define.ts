// With the element's modules first, the script gzips 400 bytes smaller.
import { RuleBook } from './rule-book.js';
import { GAME_CHARTS } from '../../core/charts/games.js';
import { compileHouseChart } from '../../core/house/compile.js';
import { define } from '../base/define.js';
import { shareLibrary } from '../base/page.js';

shareLibrary({ charts: GAME_CHARTS, compileHouse: compileHouseChart });
define('rule-book', RuleBook);
