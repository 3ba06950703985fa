import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs a program, or a tool of one of our packages, in the project's folder. Rejects if it fails.
 * Given `write`, its output goes there and not to the terminal.
 */
export async function run(command, args = [], { env, write, ...options } = {}) {
  // On Windows, npm and its tools are batch files, which only a shell can start.
  const shell = process.platform === 'win32';
  const child = spawn(command, shell ? args.map((arg) => `"${arg}"`) : args, {
    cwd: root,
    stdio: write ? ['ignore', 'pipe', 'pipe'] : 'inherit',
    shell,
    env: { ...process.env, PATH: join(root, 'node_modules/.bin') + delimiter + process.env.PATH, ...env },
    ...options,
  });
  if (write) for (const output of [child.stdout, child.stderr]) output.on('data', write);
  const [status, signal] = await once(child, 'close');
  if (status !== 0) throw new Error(`${command} failed (${signal ?? `exit status ${status}`})`);
}
