import { createContext } from '@lit/context';
import type { Store } from './store.js';

export const gameContext = createContext<Store>('smallball-game');
