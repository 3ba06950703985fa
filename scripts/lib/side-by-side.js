/** Does `work` on each step, `width` at a time. They start in order, but none before the step that it comes `after` has ended. */
export async function sideBySide(steps, width, work) {
  const waiting = [...steps];
  const running = new Set();
  const ended = new Set();
  while (waiting.length > 0 || running.size > 0) {
    const next = waiting.findIndex(({ after }) => !after || ended.has(after));
    if (next < 0 || running.size >= width) {
      await Promise.race(running);
      continue;
    }
    const [step] = waiting.splice(next, 1);
    const job = work(step).then(() => {
      ended.add(step.name);
      running.delete(job);
    });
    running.add(job);
  }
}
