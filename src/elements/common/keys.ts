export const hasModifier = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/**
 * A key presses the one button whose label starts with it, or steps through several. Such a key, and any
 * digit, is kept from the game's shortcuts: a wrong fielder must not be recorded as a hit.
 */
export function pickByKey(event: KeyboardEvent): void {
  const { key, target } = event;
  const buttons = [...(event.currentTarget as Element).querySelectorAll('button')];
  const matches = buttons.filter(({ innerText }) => innerText[0]?.toLowerCase() === key.toLowerCase());
  const next = matches[matches.indexOf(target as HTMLButtonElement) + 1] ?? matches[0];
  if (hasModifier(event) || !(next ?? (buttons[0] && +key))) return;
  event.preventDefault();
  next?.focus();
  if (!matches[1]) next?.click();
}
