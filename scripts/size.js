// node scripts/size.js [--modules]
// Holds the current build to its budgets. With --modules it also shows what each source file costs.
import { parseArgs } from 'node:util';
import { measureSizes } from './lib/budgets.js';
import { formatBytes } from './lib/gzip.js';

if (parseArgs({ options: { modules: { type: 'boolean' } } }).values.modules) {
  const { sizeByModule } = await import('./lib/size-by-module.js');
  console.table(await sizeByModule());
}

for (const { name, limit, size } of await measureSizes()) {
  const margin = `${formatBytes(Math.abs(limit - size))} ${size > limit ? 'OVER' : 'under'}`;
  console.log(`${name}: ${formatBytes(size)} bytes gzipped with Lit, ${margin} its ${formatBytes(limit)}.`);
  if (size > limit) process.exitCode = 1;
}
