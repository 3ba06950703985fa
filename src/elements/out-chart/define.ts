import { OUT_CHARTS } from '../../core/charts/outs.js';
import { define } from '../base/define.js';
import { shareLibrary } from '../base/page.js';
import { OutChart } from './out-chart.js';

shareLibrary({ charts: OUT_CHARTS });
define('out-chart', OutChart);
