import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Runs a program, or a tool of one of our packages, in the project's folder. Rejects if it fails. */
export async function run(command, args = [], { env, ...options } = {}) {
  // On Windows, npm and its tools are batch files, which only a shell can start.
  const shell = process.platform === 'win32';
  const child = spawn(command, shell ? args.map((arg) => `"${arg}"`) : args, {
    cwd: root,
    stdio: 'inherit',
    shell,
    env: { ...process.env, PATH: join(root, 'node_modules/.bin') + delimiter + process.env.PATH, ...env },
    ...options,
  });
  const [status, signal] = await once(child, 'close');
  if (status !== 0) throw new Error(`${command} failed (${signal ?? `exit status ${status}`})`);
}
