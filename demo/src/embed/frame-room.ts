// How a frame, which cannot grow, makes do with the room that it has.

const FOLD = 'summary, [aria-expanded]';
/** The control that was pressed stays this far inside the frame's top edge. */
const MARGIN = 8;

const pressedIn = (event: Event, selector: string): Element | undefined =>
  event.composedPath().find((node): node is Element => node instanceof Element && node.matches(selector));

/**
 * What unfolds at the foot of a frame lies past its edge, and a phone shows no scroll bar to say so.
 * This scrolls the frame, and never the page around it, by as much as has unfolded.
 */
export function keepUnfoldedInView(): void {
  const onClick = (event: Event) => {
    const control = pressedIn(event, FOLD);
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

/** A frame is as tall as its first chart needs. A taller one that the reader chooses gets its table folded. */
export function foldTallerCharts(element: Element): void {
  if (window.top === window || element.hasAttribute('compact')) return;
  let hasChosen = false;
  const foldIfCutOff = () =>
    requestAnimationFrame(() => {
      const isReadersDoing = element.shadowRoot?.querySelector('details[open], [aria-expanded=true]');
      const isCutOff = document.body.offsetHeight > innerHeight;
      if (hasChosen && isCutOff && !isReadersDoing) element.setAttribute('compact', '');
    });
  element.addEventListener('smallball-change', foldIfCutOff);
  element.addEventListener('click', (event) => {
    if (!pressedIn(event, '[part~=tabs] button')) return;
    hasChosen = true;
    element.removeAttribute('compact');
    foldIfCutOff();
  });
}
