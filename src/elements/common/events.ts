import type { DiceName, Roll } from '../../core/dice.js';
import type { InputName } from '../../core/inputs.js';
import type { Done, Play } from '../../core/play.js';
import type { GameState } from '../../game/state.js';

export interface PlayDetail {
  play: Play;
  result: Done;
}

export interface ChangeDetail {
  state: GameState;
}

export interface RollDetail {
  /** `faces` are the single dice as they lie: a d100 of 7 is `[0, 7]`. */
  dice: { name: InputName; dice: DiceName; value: Roll; faces: number[] }[];
}

export interface ErrorDetail {
  field: string;
  message: string;
}

interface Details {
  play: PlayDetail;
  change: ChangeDetail;
  roll: RollDetail;
  error: ErrorDetail;
}

export function emit<Name extends keyof Details>(source: Element, name: Name, detail: Details[Name]): void {
  source.dispatchEvent(new CustomEvent(`smallball-${name}`, { detail, bubbles: true, composed: true }));
}

declare global {
  interface GlobalEventHandlersEventMap {
    'smallball-play': CustomEvent<PlayDetail>;
    'smallball-change': CustomEvent<ChangeDetail>;
    'smallball-roll': CustomEvent<RollDetail>;
    'smallball-error': CustomEvent<ErrorDetail>;
  }
}
