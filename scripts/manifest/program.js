import { join } from 'node:path';
import ts from 'typescript';
import { readJson } from '../lib/read-json.js';
import { root } from '../lib/run.js';

const { options } = ts.convertCompilerOptionsFromJson(readJson('tsconfig.json').compilerOptions, root);
const entries = ['src/index.ts', 'src/core/index.ts', 'src/core/sheet-entry.ts', 'src/game/index.ts'];
const program = ts.createProgram(
  entries.map((entry) => join(root, entry)),
  options,
);

/** The analyzer reads one file at a time, so what a name means is asked of the compiler. */
export const checker = program.getTypeChecker();

/** What a source file exports, by name. */
export function exportsOf(path) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(join(root, path)));
  const target = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  return new Map(checker.getExportsOfModule(module).map((symbol) => [symbol.name, target(symbol)]));
}

export const commentOf = (symbol) => ts.displayPartsToString(symbol.getDocumentationComment(checker));

const { NoTruncation, UseSingleQuotesForStringLiteralType, InTypeAlias } = ts.TypeFormatFlags;

/** The compiler lists a union's digits in the order that it first met them. */
export const inOrder = (text) =>
  text.replace(/('?)\b\d\b\1( \| \1\d\b\1)+/g, (digits) => digits.split(' | ').sort().join(' | '));

/** A choice of literals is spelt out, since that is what an editor or a control can offer. */
export function typeText(type) {
  const isChoice = type.isUnion() && type.types.some((member) => member.isLiteral());
  const flags = NoTruncation | UseSingleQuotesForStringLiteralType | (isChoice ? InTypeAlias : 0);
  return inOrder(checker.typeToString(type, undefined, flags));
}

export const memberType = (symbol, name) =>
  checker.getTypeOfSymbol(checker.getDeclaredTypeOfSymbol(symbol).getProperty(name));

export const eventMap = checker.resolveName('HTMLElementEventMap', undefined, ts.SymbolFlags.Type, false);
