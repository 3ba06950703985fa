import type { TemplateResult } from 'lit';
import type { Action } from '../../game/actions.js';
import { canRedo, canUndo } from '../../game/history.js';
import type { StoreState } from '../../game/store-state.js';
import { button } from './button.js';

export const historyButtons = (state: StoreState, dispatch: (action: Action) => void): TemplateResult[] => [
  button('Undo', () => dispatch({ type: 'undo' }), { disabled: !canUndo(state), shortcut: 'z' }),
  button('Redo', () => dispatch({ type: 'redo' }), { disabled: !canRedo(state), shortcut: 'y' }),
];
