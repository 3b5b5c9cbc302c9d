// An oxlint plugin for who may import whom. Its rules follow a relative import to the file it names,
// which the built-in patterns cannot do. .oxlintrc.json holds the lists.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';

const ANY_OPTIONS = [{ type: 'object' }];

/** A rule that asks `objection(from, to, …)`, with each file as its path's parts, of every relative import. */
function importRule(objection) {
  return {
    meta: { schema: ANY_OPTIONS },
    create(context) {
      const parts = (path) => relative(context.cwd, path).split(sep);
      const check = (node) => {
        const source = node.source?.value;
        if (typeof source !== 'string' || !source.startsWith('.')) return;
        const target = resolve(dirname(context.filename), source);
        const message = objection(parts(context.filename), parts(target), {
          ...context.options[0],
          target,
          isTypeOnly: node.importKind === 'type' || node.exportKind === 'type',
        });
        if (message) context.report({ node, message });
      };
      return {
        ImportDeclaration: check,
        ImportExpression: check,
        ExportAllDeclaration: check,
        ExportNamedDeclaration: check,
      };
    },
  };
}

const sides = importRule(([from], [to], { mayImport }) => {
  if (from === to || !(from in mayImport) || mayImport[from].includes(to)) return undefined;
  return `${from} may not import from ${to}.`;
});

const games = importRule((fromParts, toParts, { folders }) => {
  const [from, to] = [fromParts, toParts].map((parts) => parts.find((part) => folders.includes(part)));
  return from && to && from !== to ? `One game (${from}) may not import another (${to}).` : undefined;
});

const VALUE_IMPORT = /^(?:import|export) (?!type )[^;]*? from '([^']+)'/gm;

function loadsZod(file, seen = new Set()) {
  if (seen.has(file) || !/\.tsx?$/.test(file) || !existsSync(file)) return false;
  seen.add(file);
  return [...readFileSync(file, 'utf8').matchAll(VALUE_IMPORT)].some(([, source]) =>
    source.startsWith('.') ? loadsZod(resolve(dirname(file), source), seen) : /^zod\b/.test(source),
  );
}

const noSchemas = importRule((_from, [to], { target, isTypeOnly }) => {
  if (to !== 'src-shared' || isTypeOnly || !loadsZod(target)) return undefined;
  return 'This would load zod in the window and slow its start. Use `import type`.';
});

export default { meta: { name: 'boundaries' }, rules: { sides, games, 'no-schemas': noSchemas } };
