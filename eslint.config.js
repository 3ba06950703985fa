import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

const forbidImports = (files, group, message) => ({
  files,
  ignores: ['**/*.test.ts', '**/testing/**'],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
});

export default defineConfig(
  globalIgnores(['dist', 'demo/build', 'storybook-static', '.cache']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['{src,demo,stories}/**'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['*.{js,mjs}', 'scripts/**', 'test/**', 'stories/*.test.js'],
    // Tests and benchmarks run in Node and hand functions to a page.
    languageOptions: { globals: { ...globals.node, ...globals.browser, Smallball: 'readonly' } },
  },
  {
    files: ['**/*.test.ts'],
    // Chai's assertions, such as `expect(x).to.be.true`, are bare expressions.
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
  forbidImports(
    ['src/core/**'],
    ['**/game/**', '**/elements/**', 'lit', '@lit/*'],
    'The rules know nothing of the game store or the page.',
  ),
  forbidImports(['src/game/**'], ['**/elements/**'], 'Imports point one way: elements, game, core.'),
);
