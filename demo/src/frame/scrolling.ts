// A phone shows no scroll bar, so a frame that holds more than it shows must say so itself.

const FOLD = 'summary, [aria-expanded]';
/** The control that was pressed stays this far inside the frame's top edge. */
const MARGIN = 8;

/** Scrolls the frame, and never the page around it, by as much as has unfolded. */
export function keepUnfoldedInView(): void {
  const onClick = (event: Event) => {
    const control = event
      .composedPath()
      .find((node): node is Element => node instanceof Element && node.matches(FOLD));
    if (!control) return;
    const before = document.body.offsetHeight;
    requestAnimationFrame(() => {
      const growth = document.body.offsetHeight - before;
      const distance = Math.min(growth, control.getBoundingClientRect().top - MARGIN);
      if (distance > 0) scrollBy(0, distance);
    });
  };
  addEventListener('click', onClick, { capture: true });
}

/** Shades the frame's lower edge while there is more beyond it. */
export function markWhatLiesBelow(): void {
  const { body } = document;
  const mark = () => body.classList.toggle('has-more', body.offsetHeight - scrollY - innerHeight > MARGIN);
  new ResizeObserver(mark).observe(body);
  for (const type of ['scroll', 'resize']) addEventListener(type, mark);
}
