import type { BoxScore } from '../../game/box/lines.js';

export const describeDecisions = ({ win, loss, save }: BoxScore): string =>
  Object.entries({ Win: win, Loss: loss, Save: save })
    .flatMap(([decision, pitcher]) => (pitcher ? `${decision}: ${pitcher}.` : []))
    .join(' ');
