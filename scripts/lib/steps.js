import { packedBuild } from './pack.js';
import { programs } from './programs.js';
import { run } from './run.js';

const nodeTest = (flags, files) => run('node', ['--test', '--test-reporter=spec', ...flags, ...files]);

/** Options for dpdm. ESLint's rules for circles overlook imports of types. */
export const FIND_CIRCLES = ['--exit-code=circular:1', '--no-tree', '--no-warning', '--no-progress'];

/**
 * What `npm test` runs, in order. A step passes unless its `run` rejects.
 * - `needsBuild`: the build runs first, even when the step is run alone.
 * - `programs`: what it uses beyond npm's packages.
 * - `tests`: patterns for its test files, which `run` receives.
 */
export const steps = [
  { name: 'format', run: () => run('prettier', ['--check', '.', '!custom-elements.json']) },
  { name: 'lint', run: () => run('eslint', ['--max-warnings=0', '.']) },
  { name: 'circles', run: () => run('dpdm', [...FIND_CIRCLES, '{src,demo/src}/**/!(*.test).ts']) },
  { name: 'browsers', run: () => run('node', ['scripts/browsers.js']) },
  {
    name: 'types',
    async run() {
      await run('tsc');
      await run('tsc', ['--project', 'src/core']);
      await run('tsc', ['--project', 'stories']);
    },
  },
  {
    name: 'templates',
    run: () =>
      run('lit-analyzer', [
        // The path must come first: after a flag it is taken for the flag's value, and nothing is checked.
        'src/**/!(*.test).ts',
        '--strict',
        '--maxWarnings=0',
        // Its CSS predates container queries and nesting. The build parses every style sheet.
        '--rules.no-invalid-css=off',
      ]),
  },
  { name: 'manifest', run: () => run('node', ['--import=tsx', 'scripts/manifest.js', '--check']) },
  { name: 'build', run: () => run('node', ['scripts/build.js']) },
  { name: 'size', needsBuild: true, run: () => run('node', ['scripts/size.js']) },
  {
    name: 'publint',
    needsBuild: true,
    run: async () => run('publint', [(await packedBuild()).tarball, '--strict']),
  },
  {
    name: 'attw',
    needsBuild: true,
    async run() {
      const { tarball } = await packedBuild();
      const forPages = ['dist/smallball.js', 'dist/smallball.css'];
      await run('attw', [
        tarball,
        '--profile=esm-only',
        '--format=table-flipped',
        '--exclude-entrypoints',
        ...forPages,
      ]);
    },
  },
  {
    name: 'unit',
    tests: ['src/{core,game}/**/*.test.ts', 'demo/src/**/*.test.ts', 'scripts/*.test.js'],
    run: (files) => nodeTest(['--import=tsx'], files),
  },
  {
    name: 'elements',
    programs: [programs.chromium, programs.firefox],
    tests: ['src/elements/**/*.test.ts'],
    run: (files) => run('web-test-runner', [...files, '--config', 'scripts/config/web-test-runner.js']),
  },
  {
    name: 'packed',
    needsBuild: true,
    programs: [programs.chromium, programs.firefox, programs.webkit, programs.pdftotext, programs.wordpress],
    tests: ['test/**/*.test.js'],
    async run(files) {
      await packedBuild();
      await nodeTest(['--test-concurrency=1'], files);
    },
  },
  {
    name: 'storybook',
    programs: [programs.chromium],
    tests: ['stories/*.test.js'],
    async run(files) {
      await run('npm', ['run', 'storybook:build']);
      await nodeTest([], files);
    },
  },
];
