import { decodePlay, LINK_FRAGMENT } from '../../core/link.js';
import type { Play } from '../../core/play.js';

/** A chart that can open the play in the page's address. */
export interface LinkReader extends Node {
  /** 0 when it cannot show the play; more, the better it fits. */
  fitFor(play: Play): number;
  openLink(text?: string): void;
}

export const linkReaders = new Set<LinkReader>();
let scheduled = false;

function bestReaderFor(text: string): LinkReader | undefined {
  const decoded = decodePlay(text);
  const fit = (reader: LinkReader) => (decoded.status === 'ok' ? reader.fitFor(decoded.play) : 0);
  return [...linkReaders].sort(
    (a, b) => fit(b) - fit(a) || (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_PRECEDING) - 1,
  )[0];
}

/** Hands the address's play to the first chart that fits it best. A link that none can open goes to the first chart, to say why. */
export async function routeLink(): Promise<void> {
  if (scheduled) return;
  scheduled = true;
  // Charts that connect together all get their turn.
  await Promise.resolve();
  scheduled = false;
  const text = location.hash.startsWith(LINK_FRAGMENT) ? location.hash : undefined;
  const best = text && bestReaderFor(text);
  for (const reader of linkReaders) reader.openLink(reader === best ? text : undefined);
}
