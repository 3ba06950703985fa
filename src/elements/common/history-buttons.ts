import type { TemplateResult } from 'lit';
import type { Store } from '../../game/store.js';
import { button } from './button.js';

export const historyButtons = (store: Store): TemplateResult[] => [
  button('Undo', () => store.undo(), { disabled: !store.canUndo, shortcut: 'z' }),
  button('Redo', () => store.redo(), { disabled: !store.canRedo, shortcut: 'y' }),
];
