import { readCell } from './cell.js';
import { LONGEST_RESULT } from './words.js';

/** One of these finishes nearly any clause that has begun well. */
const ENDINGS = ['', 'out', 'holds', 'third', 'third holds', 'base', 'forced', 'two out', 'error', 'play'];

/** Where the first word starts and ends that no result could have there. */
export function stopIn(text: string): [start: number, end: number] {
  const words = [...text.slice(0, LONGEST_RESULT).matchAll(/[^\s,;.!]+/g)];
  const hasBegunWell = ({ index, 0: word }: RegExpExecArray) =>
    ENDINGS.some((ending) => readCell(`${text.slice(0, index + word.length)} ${ending}`));
  const stop = words.find((word, i) => !hasBegunWell(word) && !words.slice(i + 1, i + 3).some(hasBegunWell));
  return stop ? [stop.index, stop.index + stop[0].length] : [0, text.length];
}
