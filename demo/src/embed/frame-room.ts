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

const isCutOff = () => document.body.offsetHeight > innerHeight;

/**
 * A frame is as tall as its chart needs as it opens. While another chart or other runners need more, the table is
 * folded. A frame that is too short from the start was made to scroll, and is left to.
 */
export function foldWhatDoesNotFit(element: Element): void {
  if (window.top === window || element.hasAttribute('compact')) return;
  let runners: string | undefined;

  function fit(isNewSituation: boolean): void {
    if (isNewSituation) element.removeAttribute('compact');
    requestAnimationFrame(() => {
      const hasUnfolded = element.shadowRoot?.querySelector('details[open], [aria-expanded=true]');
      if (isCutOff() && !hasUnfolded) element.setAttribute('compact', '');
    });
  }

  requestAnimationFrame(() => {
    if (isCutOff()) return;
    addEventListener('smallball-change', ({ detail: { state } }) => {
      fit(state.bases !== runners);
      runners = state.bases;
    });
    addEventListener('click', (event) => pressedIn(event, '[part~=tabs] button') && fit(true));
  });
}
