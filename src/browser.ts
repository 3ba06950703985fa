import { decodePlay, encodePlay } from './core/link.js';
import { odds } from './core/odds.js';
import { resolve, rollDice } from './core/resolve.js';
import './index.js';

Object.assign(globalThis, { Smallball: { resolve, rollDice, odds, encodePlay, decodePlay } });
