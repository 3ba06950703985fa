const publishedPath = (path) => path.replace(/^\/?src\/(.*)\.[jt]s$/, 'dist/esm/$1.js');

/** The manifest is read beside the published modules, so it names those and leaves out what is private. */
const describePublishedModules = {
  name: 'describe-published-modules',
  packageLinkPhase({ customElementsManifest: manifest }) {
    manifest.modules = JSON.parse(JSON.stringify(manifest.modules), (key, value) => {
      if (key === 'path' || key === 'module') return publishedPath(value);
      if (key === 'members') return value.filter(({ privacy = 'public' }) => privacy === 'public');
      return value;
    });
    // Files are found in no fixed order, and the manifest is committed.
    manifest.modules.sort((a, b) => (a.path < b.path ? -1 : 1));
  },
};

export default {
  globs: ['src/elements/**/*.ts'],
  exclude: ['**/*.test.ts', '**/testing/**'],
  litelement: true,
  packagejson: false,
  plugins: [describePublishedModules],
};
