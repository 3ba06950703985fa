import type { LitElement } from 'lit';

// A frame cannot grow, so it makes its element fit. It goes by the element's size alone, and so misses no state.

interface Layout {
  /** The size of the type, in percent of the reader's own. */
  size: number;
  isFolded: boolean;
}

const SIZES = [100, 97, 94, 91, 88, 85];
const ROOMIEST: Layout = { size: 100, isFolded: false };
const layouts = (isFolded: boolean): Layout[] => SIZES.map((size) => ({ size, isFolded }));

const UNFOLDED = 'details[open], [aria-expanded=true]';

/** Takes the first layout that fits, from the present one on. If none does, the frame scrolls. */
export function keepFitted(element: LitElement): void {
  const canFold = 'compact' in element && !element.hasAttribute('compact');
  const all = [...layouts(false), ...(canFold ? layouts(true) : [])];
  let present = 0;
  /** A frame that is too short from the start was made to scroll, and keeps its table. */
  let hasFitted = false;

  async function fitsIn(index: number): Promise<boolean> {
    const { size, isFolded } = all[index] ?? ROOMIEST;
    document.documentElement.style.fontSize = `${size}%`;
    if (canFold) element.toggleAttribute('compact', isFolded);
    await element.updateComplete;
    return document.body.offsetHeight <= innerHeight;
  }

  async function fit(): Promise<void> {
    // What a reader unfolds is his to scroll through.
    if ([element, ...element.children].some(({ shadowRoot }) => shadowRoot?.querySelector(UNFOLDED))) return;
    const onward = [...all.keys()].slice(present, hasFitted ? undefined : SIZES.length);
    // Type never grows back by a step. A folded table returns only with room to spare, as on a shorter chart.
    const candidates = all[present]?.isFolded ? [0, ...onward] : onward;
    const place = scrollY;
    for (const index of candidates) {
      if (!(await fitsIn(index))) continue;
      present = index;
      hasFitted = true;
      return;
    }
    await fitsIn(present);
    scrollTo(0, place);
  }

  let request = 0;
  function fitSoon(): void {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(() => void fit());
  }

  new ResizeObserver(fitSoon).observe(document.body);
  // This comes a frame sooner, and also when a folded chart gives way to another of the same height.
  addEventListener('click', fitSoon, { capture: true });
  addEventListener('resize', () => {
    present = 0;
    fitSoon();
  });
}
