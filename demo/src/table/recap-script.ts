import { isOnThisComputer } from '../site/addresses.js';
import { asDataAddress, scriptText } from '../site/scripts.js';

/** A post's readers cannot reach this computer, so from here an embed carries its script inside it. */
export function offerRecapScript(log: Element): void {
  const address = new URL(log.getAttribute('recap-script') ?? '', location.href);
  if (!isOnThisComputer(address)) return;
  log.removeAttribute('recap-script');
  function inline(): void {
    const text = scriptText('elements/game-recap.js', inline);
    if (typeof text === 'string') log.setAttribute('recap-script', asDataAddress(text));
  }
  inline();
}
