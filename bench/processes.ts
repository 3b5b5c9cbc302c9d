import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import type { Launch } from './launch.ts';

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

async function chromiumProcesses({ browser }: Launch) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return processInfo;
}

/** The processor time used so far by all the processes of a launch. */
export async function cpuSeconds(launch: Launch): Promise<number> {
  return sum((await chromiumProcesses(launch)).map(({ cpuTime }) => cpuTime));
}

/** The memory of all the processes of a launch: proportional set size on Linux, else the working set. */
export async function mebibytes(launch: Launch): Promise<number> {
  if (process.platform === 'linux') return sum(family(launch.pid).map(proportionalKibibytes)) / 1024;
  const ids = (await chromiumProcesses(launch)).map(({ id }) => id).join(',');
  return process.platform === 'win32'
    ? sumOfLines('powershell', ['-NoProfile', '-Command', `(Get-Process -Id ${ids}).WorkingSet64`]) /
        1024 ** 2
    : sumOfLines('ps', ['-o', 'rss=', '-p', ids]) / 1024;
}

function sumOfLines(program: string, args: string[]): number {
  return sum(execFileSync(program, args, { encoding: 'utf8' }).trim().split(/\s+/).map(Number));
}

/** A process and its descendants, among them the zygotes that Chromium's own list leaves out. */
function family(pid: number): number[] {
  const parents = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((name) => ({ id: Number(name), parent: parentOf(name) }));
  const from = (id: number): number[] => [
    id,
    ...parents.filter(({ parent }) => parent === id).flatMap((child) => from(child.id)),
  ];
  return from(pid);
}

function parentOf(pid: string): number | undefined {
  try {
    return Number(/^PPid:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
  } catch {
    // It has ended since the folder was listed.
    return undefined;
  }
}

function proportionalKibibytes(pid: number): number {
  return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]);
}
