// A Vite plugin that lists, beside a bundle, every package in it with its licence, for Ajuda → Sobre.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import * as z from 'zod/mini';
import type { Library } from '../../src-shared/ipc/about.ts';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const manifest = z.object({ name: z.string(), license: z.optional(z.unknown()) });

export function readLibrary(folder: string): Library {
  const { name, license } = manifest.parse(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is in the app, but has no licence file to show.`);
  const text = files.map((file) => readFileSync(join(folder, file), 'utf8').trim()).join('\n\n');
  return { name, licence: typeof license === 'string' ? license : '', text };
}

/** `unbundled` names the folders of packages that ship beside the bundle; an optional one may be missing. */
export function listLicences(unbundled: readonly string[] = []): Plugin {
  return {
    name: 'list-licences',
    generateBundle(_options, bundle) {
      const folders = Object.values(bundle)
        .flatMap((output) =>
          output.type === 'chunk'
            ? output.moduleIds.filter((id) => !id.startsWith('\0'))
            : output.originalFileNames.map((name) => resolve(this.environment.config.root, name)),
        )
        .flatMap((path) => PACKAGE_FOLDER.exec(path.replaceAll('\\', '/')) ?? []);
      const libraries = [...new Set([...folders, ...unbundled.filter(existsSync)])].map(readLibrary);
      this.emitFile({ type: 'asset', fileName: 'licences.json', source: JSON.stringify(libraries) });
    },
  };
}
