import { define } from '../base/define.js';
import { DiamondView } from './diamond-view.js';

define('diamond-view', DiamondView);
