import ts from 'typescript';
import { readJson } from './read-json.js';
import { root } from './run.js';

const { fileNames, options } = ts.parseJsonConfigFileContent(readJson('tsconfig.json'), ts.sys, root);

/** The TypeScript files of the package and the demo, without their tests. */
export const sourceFiles = fileNames;
export const compilerOptions = options;
