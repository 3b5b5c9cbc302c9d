import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { countPlaywright, countVitest, total } from '../suites.mjs';
import { satisfies } from './packages.mjs';
import { nodeEnv, windowEnv } from './runtime.mjs';
import { fingerprint, unlessDone } from './stamps.mjs';
import { missingPackages } from './system.mjs';

describe('a step', () => {
  let folder;
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const step = (work) => {
    const [stamp, source, product] = ['stamp', 'source.ts', 'product'].map((name) => join(folder, name));
    unlessDone({ stamp, inputs: fingerprint([source]), products: [product] }, work);
  };
  const ran = () => {
    const work = vi.fn(() => write('product', ''));
    step(work);
    return work.mock.calls.length === 1;
  };

  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'palavrao-step-'));
    write('source.ts', 'one');
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  test('runs again only when a source changes or its product is gone', () => {
    expect([ran(), ran()]).toEqual([true, false]);
    write('source.ts', 'two');
    expect([ran(), ran()]).toEqual([true, false]);
    rmSync(join(folder, 'product'));
    expect(ran()).toBe(true);
  });

  test('that failed runs again, even with its sources put back', () => {
    ran();
    write('source.ts', 'two');
    expect(() => step(() => expect.unreachable('cut short'))).toThrow('cut short');
    write('source.ts', 'one');
    expect(ran()).toBe(true);
  });

  test('does not depend on tests', () => {
    const before = fingerprint([folder]);
    write('source.test.ts', '');
    expect(fingerprint([folder])).toBe(before);
    write('other.ts', '');
    expect(fingerprint([folder])).not.toBe(before);
  });
});

test('packages are in place when all but the optional ones are, at their locked versions', () => {
  const locked = { '': {}, a: { version: '1' }, b: { version: '1', optional: true } };
  expect(satisfies({ a: { version: '1' }, extra: { version: '1' } }, locked)).toBe(true);
  expect(satisfies({}, locked)).toBe(false);
  expect(satisfies({ a: { version: '2' } }, locked)).toBe(false);
  expect(satisfies({ a: { version: '1' }, b: { version: '2' } }, locked)).toBe(false);
});

test('a missing library names its Debian package', () => {
  const listing = ['libgtk-3.so.0', 'libgbm.so.1', 'libudev.so.1', 'libasound.so.20']
    .map((name) => `\t${name} (libc6,x86-64) => /lib/${name}\n`)
    .join('');
  expect(missingPackages(listing)).toEqual(['libnss3', 'libasound2']);
});

test('a window never inherits the switch that makes Electron a plain Node', () => {
  expect(nodeEnv()).toHaveProperty('ELECTRON_RUN_AS_NODE');
  expect(windowEnv(nodeEnv())).not.toHaveProperty('ELECTRON_RUN_AS_NODE');
});

test('the totals count a flaky test, and a suite that broke outside its tests, as failures', () => {
  const unit = { code: 0, ...countVitest({ numPassedTests: 5, numFailedTests: 0 }) };
  const e2e = { code: 1, ...countPlaywright({ stats: { expected: 2, unexpected: 1, flaky: 1 } }) };
  expect(total([unit, e2e])).toEqual({ passed: 7, failed: 2 });
  expect(total([unit, { code: 2 }])).toEqual({ passed: 5, failed: 1 });
});
