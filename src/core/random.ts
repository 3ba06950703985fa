/**
 * Numbers in [0, 1) that depend on the seed alone: FNV-1a of its text, then Mulberry32.
 * A seed must give the same dice in every release, so neither algorithm may change.
 */
export function seededRandom(seed: number | string): () => number {
  let state = 2166136261;
  for (const character of typeof seed === 'string' || typeof seed === 'number' ? `${seed}` : '') {
    state = Math.imul(state ^ character.codePointAt(0)!, 16777619);
  }
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}
