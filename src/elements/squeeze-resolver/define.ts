import { SQUEEZE_CHARTS } from '../../core/charts/squeezes.js';
import { define } from '../base/define.js';
import { shareLibrary } from '../base/page.js';
import { SqueezeResolver } from './squeeze-resolver.js';

shareLibrary({ charts: SQUEEZE_CHARTS });
define('squeeze-resolver', SqueezeResolver);
