import { specOf, type Chart } from '../../../core/model/chart.js';
import { NUMBER } from '../../../core/model/dice.js';
import type { Action } from '../../../game/actions.js';
import type { Entering } from '../../controllers/entering.js';
import type { Folds } from '../../controllers/folds.js';
import type { Replay } from '../../controllers/replay.js';
import type { Sharing } from '../../controllers/sharing.js';
import type { DiamondData } from '../diamond.js';
import type { Scene } from './scene.js';

/** All that a chart's card is drawn from. */
export interface CardData {
  scene: Scene;
  /** The charts behind the element's tabs. */
  offered: Chart[];
  /** Absent where the card offers no controls. */
  form?: Entering;
  /** Absent in a game, which has a field of its own. */
  diamond?: DiamondData;
  replay?: Replay;
  folds: Folds;
  /** Absent for a picture. */
  sharing?: Sharing;
  hasTabs: boolean;
  hasShortcuts: boolean;
  isCollapsed: boolean;
  /** Whether there is more to it than its tabs. */
  isOpen: boolean;
  /** Whether the browser may skip it while it is off screen. */
  isWaiting: boolean;
  /** Whether its table is drawn, for the screen or for paper. */
  hasTable: boolean;
  isCompact: boolean;
  isPrinted: boolean;
  dispatch(action: Action): void;
  choose(chart: Chart, byKeyboard: boolean): void;
  closeLink?: () => void;
}

export const showsTable = ({ isCompact, folds }: Pick<CardData, 'isCompact' | 'folds'>): boolean =>
  !isCompact || folds.table;

export const hasGrid = ({ desk, die }: Scene): boolean =>
  die !== undefined && specOf(desk.chart, die).dice?.name === NUMBER.name;
