import { byId } from '../site/dom.js';
import { readHitAndRun, readWeights, remember, type Owned } from './owned.js';

const FIELDS = [
  { name: 'weights', id: 'weights', read: readWeights },
  { name: 'hitAndRun', id: 'own-table', read: readHitAndRun },
] as const;

/** Fills the fields for an owner's tables, says how each was read, and remembers what he types. */
export function startOwnerForm(owned: Owned, onChange: (change: Partial<Owned>) => void): void {
  for (const { name, id, read } of FIELDS) {
    const field = byId<HTMLTextAreaElement>(id);
    const status = byId(`${id}-status`);
    const report = (isKept: boolean) => {
      const { value, problem } = read(field.value);
      const verdict = problem
        ? `Not used yet. ${problem}`
        : value
          ? 'In use, here and on the printed sheet.'
          : '';
      field.setAttribute('aria-invalid', `${Boolean(problem)}`);
      status.classList.toggle('problem', Boolean(problem) || !isKept);
      status.textContent = isKept ? verdict : `${verdict} This browser won’t let us remember it.`;
    };
    field.value = owned[name];
    report(true);
    field.addEventListener('input', () => {
      report(remember(name, field.value));
      onChange({ [name]: field.value });
    });
  }
}
