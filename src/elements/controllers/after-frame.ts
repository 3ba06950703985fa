/** Runs `work` in a task of its own, once the next frame has been drawn. */
export const afterFrame = (work: () => void): void => void requestAnimationFrame(() => setTimeout(work));
