// The shapes of each package's exports, as the compiler sees them.
import { readFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import fastGlob from 'fast-glob';
import { API, SymbolFlags } from 'typescript/sync';

const OPTIONS = {
  strict: true,
  module: 'nodenext',
  lib: ['es2023'],
  types: ['node'],
  customConditions: ['@tldrx/source'],
};

function publicPackages(root) {
  return fastGlob
    .sync(['schemas/package.json', 'packages/*/package.json'], {
      cwd: root,
      absolute: true,
      ignore: ['packages/{utils,secrets}/*'],
    })
    .filter((path) => !JSON.parse(readFileSync(path, 'utf8')).private)
    .map((path) => ({ name: basename(dirname(path)), entry: join(dirname(path), 'src/index.ts') }));
}

function describer(root, checker) {
  const names = {};
  const nameOfType = new Map();
  const packageOf = (symbol) =>
    /^(?:packages\/)?([\w-]+)\/src\//.exec(relative(root, symbol.declarations[0]?.path ?? root))?.[1];
  const isForeign = (symbol) => symbol.declarations.length > 0 && !packageOf(symbol);

  function either(types, optional) {
    const shapes = types.map(shapeOf).filter((shape) => !(optional && shape === 'undefined'));
    const plain = shapes.filter((shape) => shape !== 'true' && shape !== 'false');
    const all = shapes.length - plain.length === 2 ? ['boolean', ...plain] : shapes;
    return all.length === 1 ? all[0] : all;
  }

  function member(key, symbol, optional) {
    const type = checker.getTypeOfSymbol(symbol);
    return optional ? [`${key}?`, either(type.isUnionType() ? type.getTypes() : [type], true)] : [key, shapeOf(type)];
  }

  function callOf(signature) {
    const takes = signature.getParameters().map((parameter, index) => {
      const { questionToken, initializer, dotDotDotToken } = parameter.valueDeclaration.resolve();
      return member(`(${index + 1})`, parameter, Boolean(questionToken ?? initializer ?? dotDotDotToken));
    });
    return [...takes, ['()', shapeOf(signature.getReturnType())]];
  }

  function structureOf(type) {
    if (type.isUnionType()) return either(type.getTypes(), false);
    if (checker.isArrayType(type)) return { '[]': shapeOf(checker.getTypeArguments(type)[0]) };
    if (checker.isTupleType(type))
      return Object.fromEntries(checker.getTypeArguments(type).map((item, index) => [`[${index}]`, shapeOf(item)]));
    const symbol = type.getSymbol();
    if (symbol && isForeign(symbol) && !symbol.name.startsWith('__')) {
      const takes = type.isTypeReference() && !type.isClassOrInterface() ? checker.getTypeArguments(type) : [];
      const keyOf = (index) => `<${symbol.name}${index > 0 ? ` ${index + 1}` : ''}>`;
      return takes.length > 0
        ? Object.fromEntries(takes.map((one, index) => [keyOf(index), shapeOf(one)]))
        : symbol.name;
    }
    const members = Object.fromEntries([
      ...type
        .getProperties()
        .filter((property) => !isForeign(property) && property.name !== 'prototype')
        .map((property) => member(property.name, property, Boolean(property.flags & SymbolFlags.Optional))),
      ...type.getIndexInfos().map(({ valueType }) => ['[key]?', shapeOf(valueType)]),
    ]);
    const calls = [...type.getCallSignatures(), ...type.getConstructSignatures()].map((signature) => ({
      ...Object.fromEntries(callOf(signature)),
      ...members,
    }));
    return calls.length > 1 ? calls : (calls[0] ?? members);
  }

  function shapeOf(type) {
    if (type.isTypeParameter()) return 'generic';
    if (!type.isObjectType() && !type.isUnionType() && !type.isIntersectionType()) return checker.typeToString(type);
    const symbol = type.getAliasSymbol() ?? (type.isClassOrInterface() ? type.getSymbol() : undefined);
    if (!symbol || !packageOf(symbol) || type.getAliasTypeArguments().length > 0) return structureOf(type);
    if (!nameOfType.has(type.id)) {
      let name = `#${packageOf(symbol)}.${symbol.name}`;
      while (name in names) name += "'";
      nameOfType.set(type.id, name);
      names[name] = {};
      names[name] = structureOf(type);
    }
    return nameOfType.get(type.id);
  }

  return { names, shapeOf };
}

/** `roots` has each export as `<package>.<name>`, and `undocumented` those that have no doc comment. */
export function describeTypes(root) {
  const api = new API({ cwd: root });
  try {
    const packages = publicPackages(root).sort((a, b) => a.name.localeCompare(b.name));
    const entries = packages.map(({ entry }) => entry);
    const { options } = api.parseJsonConfigFileContent(
      { compilerOptions: OPTIONS, files: entries },
      { configDirectory: root },
    );
    const { checker } = api.createProgram(entries, options).getProject();
    const { names, shapeOf } = describer(root, checker);
    const [roots, undocumented] = [{}, []];
    for (const { name, entry } of packages) {
      for (const exported of checker.getExportsOfModule(checker.getSymbolOfSourceFile(entry))) {
        const symbol = exported.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
        const key = `${name}.${exported.name}`;
        roots[key] =
          symbol.flags & SymbolFlags.Value
            ? { direction: 'out', shape: shapeOf(checker.getTypeOfSymbol(symbol)) }
            : { direction: 'either', shape: shapeOf(checker.getDeclaredTypeOfSymbol(symbol)) };
        if (!checker.getDocumentationCommentOfSymbol(symbol)) undocumented.push(key);
      }
    }
    return { roots, names, undocumented, handsBack: true };
  } finally {
    api.close();
  }
}
