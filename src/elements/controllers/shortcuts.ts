import type { Store } from '../../game/store.js';
import { page } from '../base/page.js';
import { hasModifier } from './keyboard.js';

/** A field for dice takes digits only, so letters still act there. */
function isShortcut(key: string, target: HTMLElement): boolean {
  if (target.matches('input[inputmode]')) return /^[a-z]$/.test(key);
  const isTyping = target.isContentEditable || target.matches('textarea,select,input:not([type=checkbox])');
  return !isTyping && /^\w$/.test(key);
}

function buttonFor(key: string, store: Store): HTMLElement | undefined {
  for (const [member, storeOf] of page.members) {
    const root = storeOf() === store ? (member as Element).shadowRoot : null;
    const button = root?.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`);
    if (button) return button;
  }
}

/** Lets a key pressed in any of a game's elements press the button, in any of them, that has it as its shortcut. */
export function provideShortcuts(store: Store): void {
  page.shortcuts.set(store, (event) => {
    const { setup, game } = store.state;
    if (!setup.carries || event.defaultPrevented || event.repeat || hasModifier(event)) return;
    // Autofill sends key events with no key.
    const key = event.key?.toLowerCase() ?? '';
    // While a play is being entered, a digit is meant for it and must not record a hit.
    if (game.pending && /\d/.test(key)) return;
    const button = isShortcut(key, event.composedPath()[0] as HTMLElement) && buttonFor(key, store);
    if (!button) return;
    event.preventDefault();
    event.stopPropagation();
    // Roll must see a die that is still being typed, which leaving its field would enter.
    if (!button.part.contains('roll')) button.focus();
    button.click();
  });
}
