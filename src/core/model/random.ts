const STEP = 0x6d2b79f5;

/**
 * The number at a place in a seed's sequence, from 0: FNV-1a of the seed, then Mulberry32.
 * A seed must give the same dice in every release, so neither algorithm may change.
 */
export function randomAt(seed: string, place: number): number {
  let hash = 2166136261;
  for (const character of seed) hash = Math.imul(hash ^ character.codePointAt(0)!, 16777619);
  const state = (hash + Math.imul(STEP, place + 1)) | 0;
  let bits = Math.imul(state ^ (state >>> 15), state | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
}

/** Numbers in [0, 1) that depend on the seed alone. A seed gives the same numbers in every release. */
export function seededRandom(seed: number | string): () => number {
  const text = typeof seed === 'string' || typeof seed === 'number' ? `${seed}` : '';
  let place = 0;
  return () => randomAt(text, place++);
}
