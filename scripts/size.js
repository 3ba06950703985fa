// node scripts/size.js [--modules <tag>]
// Holds the current build to its budgets. With --modules it also shows what each source file costs an element's script.
import { parseArgs } from 'node:util';
import { measureSizes } from './lib/budgets.js';
import { formatBytes } from './lib/gzip.js';

const { modules: tag } = parseArgs({ options: { modules: { type: 'string' } } }).values;
if (tag) {
  const { elementScripts } = await import('../rollup.config.mjs');
  const { sizeByModule } = await import('./lib/size-by-module.js');
  if (!elementScripts[tag])
    throw new Error(`--modules takes one of ${Object.keys(elementScripts).join(', ')}.`);
  console.table(await sizeByModule(elementScripts[tag]));
}

for (const { name, target, limit, size } of await measureSizes()) {
  const against = (bytes, what) =>
    `${formatBytes(Math.abs(bytes - size))} ${size > bytes ? 'OVER' : 'under'} its ${what} of ${formatBytes(bytes)}`;
  const margins = [against(target, 'target'), ...(limit > target ? [against(limit, 'limit')] : [])];
  console.log(`${name}: ${formatBytes(size)} bytes gzipped with Lit, ${margins.join(' and ')}.`);
  if (size > limit) process.exitCode = 1;
}
