import { html, svg, type TemplateResult } from 'lit';
import type { RowReading } from 'smallball/sheet';

const BAGS = { 1: [26, 15], 2: [15, 4], 3: [4, 15] };

function diamond(bases: string, left: number): TemplateResult {
  const men = Object.entries(BAGS).filter(([base]) => bases.includes(base));
  return svg`<g transform="translate(${left})">
    <path d="m15 4 11 11-11 11L4 15z" />${men.map(([, [x, y]]) => svg`<circle cx=${x} cy=${y} r="3.8" />`)}
  </g>`;
}

/** The runners before a play and after it, with its outs as dots and its runs as a figure. The sentence beside it says the same. */
export function smallDiamonds({ before, after }: RowReading): TemplateResult | undefined {
  if (!before || !after) return;
  const outs = after.outs - before.outs;
  const dots = Array.from(
    { length: outs },
    (_, i) => svg`<circle class="out" cx=${61 + (i - (outs - 1) / 2) * 6} cy="15" r="2.6" />`,
  );
  return html`<svg viewBox="0 0 88 30" aria-hidden="true">
    ${diamond(before.bases, 0)}
    <text x="38" y="19">→</text>
    ${diamond(after.bases, 46)}${dots}
    <text x="78" y="28">${after.runs > 0 ? `+${after.runs}` : ''}</text>
  </svg>`;
}
