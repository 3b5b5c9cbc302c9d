import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';

const root = join(import.meta.dirname, '..');
const files = globSync('src-{main,renderer}/**/texts.ts', { cwd: root });

const read = (file) => readFileSync(join(root, file), 'utf8');

/** The wording in a source file: its quoted text with no code, comments or one-word keys. */
function phrasesOf(source) {
  const code = source.replace(/^\s*(import |\/\/|\/?\*).*$/gm, '');
  return Array.from(code.matchAll(/'([^'\n]*)'|`([^`\n]*)`/g), ([, plain, template]) =>
    (plain ?? template).replace(/\$\{[^}]*\}/g, '').trim(),
  ).filter((text) => /\p{L}{2}/u.test(text) && !/^[a-z-]+$/.test(text));
}

const wordCount = (text) => text.match(/\p{L}{2,}/gu).length;

test('finds the texts', () => {
  expect(files).toContain(join('src-main', 'texts.ts'));
  expect(files).toContain(join('src-renderer', 'home', 'texts.ts'));
});

describe.each(files)('%s', (file) => {
  test('follows the current language', () => {
    expect(read(file)).toContain('export type Texts = typeof pt;');
    expect(read(file)).toContain("export const t = translated({ 'pt-BR': pt, es, en });");
  });

  // Spanish shares many short labels with Portuguese, but hardly a sentence.
  test.each([
    ['es', 5],
    ['en', 3],
  ])('is translated into %s', (language, longPhrase) => {
    const source = read(file.replace(/ts$/, `${language}.ts`));
    expect(source).toContain(`export const ${language}: Texts = {`);
    const portuguese = new Set(phrasesOf(read(file)));
    const phrases = phrasesOf(source);
    const copied = phrases.filter((phrase) => portuguese.has(phrase));
    expect(copied.filter((phrase) => wordCount(phrase) >= longPhrase)).toEqual([]);
    expect(copied.length, copied.join(' | ')).toBeLessThanOrEqual(Math.max(2, phrases.length / 2));
  });
});
