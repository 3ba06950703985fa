import { parseChart, type HouseChart } from 'smallball/core';
import { parseWeights, sheetOf } from 'smallball/sheet';

/** The tables that only an owner of the classic game has, as he typed them. */
export interface Owned {
  weights: string;
  hitAndRun: string;
}

/** An empty field has neither. */
export interface Read<Value> {
  value?: Value;
  problem?: string;
}

export function readWeights(text: string): Read<number[]> {
  const diceChart = parseWeights(text);
  if (diceChart.length === 0) return {};
  if (sheetOf('classic/sacrifice', { diceChart }).status === 'ok') return { value: diceChart };
  const notNumber = diceChart.findIndex((weight) => !(weight >= 0));
  if (notNumber >= 0) return { problem: `Weight ${notNumber + 1} is not a number of 0 or more.` };
  if (diceChart.length !== 56) return { problem: `It takes 56 numbers, and has ${diceChart.length}.` };
  return { problem: 'The weights must add up to a number above 0.' };
}

export function readHitAndRun(text: string): Read<HouseChart> {
  if (!text.trim()) return {};
  const read = parseChart(text, { name: 'Hit and run', replaces: 'classic/hit-and-run' });
  return read.status === 'ok' ? { value: read.chart } : { problem: read.message };
}

const KEYS = { weights: 'smallball-reference-dice-chart', hitAndRun: 'smallball-reference-hit-and-run' };

export function recall(field: keyof Owned): string {
  try {
    return localStorage.getItem(KEYS[field]) ?? '';
  } catch {
    // Blocked storage is reported when there is something to keep.
    return '';
  }
}

/** Says whether the browser kept it. */
export function remember(field: keyof Owned, text: string): boolean {
  try {
    if (text) localStorage.setItem(KEYS[field], text);
    else localStorage.removeItem(KEYS[field]);
    return true;
  } catch {
    return false;
  }
}
