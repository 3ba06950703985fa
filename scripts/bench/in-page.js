// Each function is sent to a page as text, so none may use anything outside itself.

/** Milliseconds from the start of `script` until the frame that shows `markup` has been produced. */
export async function firstFrame({ script, markup, drawn: [tag, selector] }) {
  const frame = () =>
    new Promise((done) =>
      requestAnimationFrame(() => scheduler.postTask(done, { priority: 'user-blocking' })),
    );
  await frame();

  const start = performance.now();
  document.head.append(Object.assign(document.createElement('script'), { text: script }));
  document.body.innerHTML = markup;
  await frame();
  const elapsed = performance.now() - start;

  const elements = [...document.querySelectorAll(tag)];
  if (!elements[0] || !elements.every((element) => element.shadowRoot?.querySelector(selector)))
    throw new Error(`<${tag}> had no ${selector} in its first frame.`);
  return elapsed;
}

/** Waits for a tap. `elapsed` is the milliseconds from the finger lifting until the frame with a result has been produced. */
export function tapToFrame() {
  const heard = (type) => new Promise((done) => addEventListener(type, done, { capture: true, once: true }));
  async function time() {
    const [{ timeStamp }] = await Promise.all([heard('pointerup'), heard('click')]);
    await new Promise((done) =>
      requestAnimationFrame(() => scheduler.postTask(done, { priority: 'user-blocking' })),
    );
    const elapsed = performance.now() - timeStamp;
    if (!document.querySelector('bunt-chart').shadowRoot.querySelector('[part~=line]'))
      throw new Error('The frame after the tap held no result.');
    return elapsed;
  }
  return { elapsed: time() };
}

/** Milliseconds for the first call, before the engine has optimised anything. */
export function firstOdds(play) {
  const start = performance.now();
  const { outcomes, open } = Smallball.odds(play);
  const elapsed = performance.now() - start;
  if (open.length > 0 || outcomes.length === 0) throw new Error('The odds stopped short of an outcome.');
  return elapsed;
}

/** Whole plays a second or, with no `play`, the peer's bare rolls a second. */
export function perSecond(play) {
  const once = play
    ? () => Smallball.resolve(Smallball.rollDice(play)).status === 'done'
    : () => new globalThis.DiceRoll('2d6').total >= 2;

  function rateOver(milliseconds) {
    const start = performance.now();
    let count = 0;
    while (performance.now() - start < milliseconds) {
      for (let i = 0; i < 100; i++, count++) if (!once()) throw new Error('A roll did not finish.');
    }
    return (count * 1000) / (performance.now() - start);
  }
  rateOver(150);
  return rateOver(300);
}

/** Mounts `markup`, lets it draw and removes it, `count` times over. */
export async function mountAndRemove({ markup, count }) {
  for (let i = 0; i < count; i++) {
    document.body.innerHTML = markup;
    await new Promise(requestAnimationFrame);
    document.body.replaceChildren();
  }
  await new Promise(requestAnimationFrame);
}
