import ts from 'typescript';
import { checkStyles } from './styles.js';
import { features, whoLacks } from './support.js';

const { api, javascript } = features;

/** MDN lists an argument that came later than its method as a feature of its own. This is its position. */
const LATER_ARGUMENTS = { value_parameter: 2 };

/** MDN files a member under the interfaces that have it, and not under a mixin or a read-only twin. */
function ownersOf(type, checker) {
  const apparent = checker.getApparentType(checker.getNonNullableType(type));
  if (apparent.isUnionOrIntersection()) return apparent.types.flatMap((each) => ownersOf(each, checker));
  const declared = apparent.target ?? apparent;
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  const name = checker.isArrayLikeType(apparent) && !apparent.symbol ? 'Array' : apparent.symbol?.name;
  const own = name ? [name.replace(/^Readonly/, '').replace(/^IteratorObject$/, 'Iterator')] : [];
  return [...own, ...bases.flatMap((base) => ownersOf(base, checker))];
}

const interfaceNamed = (name) => api[name] ?? javascript.builtins[name];

function checkMember(receiver, member, call, checker) {
  const candidates = ownersOf(checker.getTypeAtLocation(receiver), checker).map((owner) => [
    owner,
    interfaceNamed(owner)?.[member],
  ]);
  const global = receiver.getText();
  const statics = [
    [global, api[global]?.[`${member}_static`] ?? javascript.builtins[global]?.[member]],
    [global, api[member]],
  ];
  const [owner, feature] = [...candidates, ...statics].find(([, each]) => each?.__compat) ?? [];
  const name = `${owner}.${member}`;
  if (!feature) return [];
  const passed = Object.entries(LATER_ARGUMENTS).filter(([, position]) => call?.arguments.length >= position);
  return [
    ...whoLacks(name, feature),
    ...passed.flatMap(([key, position]) => whoLacks(`Argument ${position} of ${name}`, feature[key])),
  ];
}

function problemsAt(node, program) {
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
  const { parent } = node;

  if (!ts.isIdentifier(node) || ts.isPartOfTypeNode(node)) return [];
  if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent)) {
    const isKey = (parent.propertyName ?? parent.name) === node;
    const member = isKey && checker.getTypeAtLocation(parent.parent).getProperty(node.text);
    if (isKey)
      return member && isBuiltIn(member) ? checkMember(parent.parent, node.text, undefined, checker) : [];
  }
  const symbol = checker.getSymbolAtLocation(node);
  if (!isBuiltIn(symbol)) return [];
  if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
    const call = ts.isCallExpression(parent.parent) && parent.parent.expression === parent;
    return checkMember(parent.expression, node.text, call ? parent.parent : undefined, checker);
  }
  return whoLacks(node.text, interfaceNamed(node.text) ?? api.Window[node.text]);
}

/** What a TypeScript file uses that is too new, in its code and its `css` templates, as `{ line, message }`. */
export function checkScript(file, program) {
  const found = [];
  const lineOf = (node) => file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
  function visit(node) {
    if (ts.isTaggedTemplateExpression(node) && node.tag.getText() === 'css') {
      const text = node.template.getText().slice(1, -1);
      found.push(...checkStyles(text.replace(/\$\{.*?\}/g, ''), lineOf(node.template)));
    }
    for (const message of problemsAt(node, program)) found.push({ line: lineOf(node), message });
    ts.forEachChild(node, visit);
  }
  visit(file);
  return found;
}
