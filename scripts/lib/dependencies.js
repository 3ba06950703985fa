import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readJson } from './read-json.js';
import { root, run } from './run.js';

function isInstalled([folder, { version, optional }]) {
  const manifest = join(root, folder, 'package.json');
  return optional || (existsSync(manifest) && readJson(manifest).version === version);
}

/** Runs on a fresh clone, so this file and its imports use nothing but Node. */
export async function installMissingDependencies() {
  const { packages } = readJson('package-lock.json');
  if (Object.entries(packages).every(isInstalled)) return;
  console.log('Installing the packages in package-lock.json.');
  // No dependency needs its install script, and our own would build before the caller does.
  await run('npm', ['install', '--ignore-scripts', '--include=dev', '--no-save', '--no-audit', '--no-fund']);
}
