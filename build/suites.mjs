import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cache, modules } from './setup/paths.mjs';
import { run } from './setup/processes.mjs';
import { findElectron, nodeEnv } from './setup/runtime.mjs';

const reports = join(cache, 'reports');

export function vitest(args) {
  return run([findElectron(), join(modules, 'vitest', 'vitest.mjs'), 'run', ...args], { env: nodeEnv() });
}

export function playwright(args, env) {
  const cli = join(modules, '@playwright', 'test', 'cli.js');
  return run([findElectron(), cli, 'test', ...args], { env: nodeEnv(env) });
}

export const countVitest = (report) => ({ passed: report.numPassedTests, failed: report.numFailedTests });
export const countPlaywright = ({ stats }) => ({
  passed: stats.expected,
  failed: stats.unexpected + stats.flaky,
});

/** Adds up suites. One that broke outside its tests, as at an import, counts as a failure. */
export function total(suites) {
  return {
    passed: suites.reduce((sum, { passed = 0 }) => sum + passed, 0),
    failed: suites.reduce((sum, { failed = 0, code }) => sum + Math.max(failed, code === 0 ? 0 : 1), 0),
  };
}

/** Runs both suites, whatever becomes of the first, and leaves the totals for .ci/run. */
export async function runSuites({ unit, e2e }) {
  rmSync(reports, { recursive: true, force: true });
  mkdirSync(reports, { recursive: true });
  const [unitReport, e2eReport] = [join(reports, 'unit.json'), join(reports, 'e2e.json')];
  const unitCode = await unit(['--reporter=default', '--reporter=json', `--outputFile.json=${unitReport}`]);
  const e2eCode = await e2e(['--reporter=list,json', '--forbid-only'], {
    PLAYWRIGHT_JSON_OUTPUT_FILE: e2eReport,
  });
  const { passed, failed } = total([
    { code: unitCode, ...read(unitReport, countVitest) },
    { code: e2eCode, ...read(e2eReport, countPlaywright) },
  ]);
  writeFileSync(join(reports, 'totals'), `${passed} ${failed}\n`);
  console.log(`\n${passed} passed, ${failed} failed`);
  return failed === 0 ? 0 : 1;
}

function read(report, count) {
  return existsSync(report) ? count(JSON.parse(readFileSync(report, 'utf8'))) : {};
}
