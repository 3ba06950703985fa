import type { Values } from './form.js';

// The author's work is kept for as long as the tab is open. With storage blocked, the builder goes on without.

const key = () => `smallball-builder:${location.pathname}`;

/** Says whether the work could be kept. */
export function saveDraft(values: Values): boolean {
  try {
    sessionStorage.setItem(key(), JSON.stringify(values));
    return true;
  } catch {
    return false;
  }
}

export function loadDraft(): Values {
  try {
    return { ...JSON.parse(sessionStorage.getItem(key()) ?? '{}') };
  } catch {
    return {};
  }
}
