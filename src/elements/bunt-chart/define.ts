import { BUNT_CHARTS } from '../../core/charts/bunts.js';
import { define } from '../base/define.js';
import { shareLibrary } from '../base/page.js';
import { BuntChart } from './bunt-chart.js';

shareLibrary({ charts: BUNT_CHARTS });
define('bunt-chart', BuntChart);
