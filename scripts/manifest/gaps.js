const KINDS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'];

/** How the source spells each thing that a page can depend on. */
const USES = {
  cssParts: /(?<![[\w])part(?:="|(?::| =|=\$\{\w+ \?) ')([a-z -]+)["']/g,
  cssProperties: /var\(\s*(--smallball-[a-z-]+)/g,
};

const undescribed = (element) => [
  ...(element.description ? [] : [`${element.name} has no description.`]),
  ...KINDS.flatMap((kind) => element[kind])
    .filter(({ description }) => !description)
    .map(({ name }) => `${element.name}: describe "${name}", or mark it @internal.`),
];

function mismatches(elements, code, kind) {
  const documented = new Set(elements.flatMap((element) => element[kind].map(({ name }) => name)));
  const used = new Set([...code.matchAll(USES[kind])].flatMap(([, names]) => names.split(' ')));
  const missingFrom = (names, others) => [...others].filter((name) => !names.has(name));
  return [
    ...missingFrom(documented, used).map((name) => `${kind}: "${name}" is used but not documented.`),
    ...missingFrom(used, documented).map((name) => `${kind}: "${name}" is documented but not used.`),
  ];
}

/** One sentence for each place where the elements' documentation and their `code` disagree. */
export const findGaps = (elements, code) => [
  ...new Set(elements.flatMap(undescribed)),
  ...Object.keys(USES).flatMap((kind) => mismatches(elements, code, kind)),
];
