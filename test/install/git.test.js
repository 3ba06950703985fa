import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root, run } from '../../scripts/lib/run.js';
import { describeInstall, emptyFolder } from './installed.js';

/** A repository of the files as they are now, so that uncommitted work is tested too. */
async function commitWorkingTree() {
  const repository = emptyFolder();
  const git = (...args) => run('git', [`--git-dir=${join(repository, '.git')}`, ...args]);
  await run('git', ['init', '--quiet', repository]);
  await git(`--work-tree=${root}`, 'add', '--all');
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  await git(...author, 'commit', '--quiet', '--no-verify', '--no-gpg-sign', '--message=Snapshot');
  return `git+${pathToFileURL(repository)}`;
}

describeInstall('a git URL', commitWorkingTree);
