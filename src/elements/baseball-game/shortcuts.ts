import { hasModifier } from '../common/keys.js';

/** Presses the button that has this key as its shortcut, in any of the given elements. */
export function pressShortcut(event: KeyboardEvent, elements: Iterable<unknown>): void {
  const target = event.composedPath()[0] as HTMLElement;
  const key = event.key?.toLowerCase();
  // A field for dice takes digits only, so letters still act there.
  const typing = target.isContentEditable || target.matches('textarea,select,input:not([type=checkbox])');
  if (event.defaultPrevented || hasModifier(event) || event.repeat) return;
  if (!(typing ? target.inputMode === 'numeric' && /^[a-z]$/.test(key) : /^\w$/.test(key))) return;
  for (const element of elements) {
    const match = (element as Element).shadowRoot?.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`);
    if (match) {
      event.preventDefault();
      // Roll takes the focus itself, once it has seen whether the field being left finished the play.
      if (key !== 'r') match.focus();
      return match.click();
    }
  }
}
