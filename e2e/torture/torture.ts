// Plays and saves in the real app, kills it, and holds the next launch to all that was acknowledged.
import { once } from 'node:events';
import { join } from 'node:path';
import { createPlayers, dice, follows, historyOf, isOver, KINDS } from '../../src-main/testing/players.ts';
import type { App } from '../app.ts';
import { checkDatabase, checkNothingSetAside, holds, storedRecord, textOf } from './stored.ts';

const USERNAMES = ['ana', 'beto'];

function saveAs() {
  return new Promise((resolve) => {
    const stop = window.bridge.on('files:outcome', (outcome) => {
      stop();
      resolve(outcome);
    });
    void window.bridge.invoke('files:run', { command: 'save-as' });
  });
}

export function createTorture(app: App, seed: number) {
  const { number, pick } = dice(seed);
  const ask = (name, payload) =>
    app.page.evaluate((request) => window.bridge.invoke(...request), [name, payload]);
  const players = createPlayers(ask, number(2 ** 32));
  const tally = {
    kills: 0,
    moves: 0,
    saves: 0,
    killedIn: { move: 0, save: 0, between: 0 },
    finished: Object.fromEntries(KINDS.map((kind) => [kind, 0])),
  };

  // The ledger: all that the app has acknowledged, kept outside it.
  /** By kind: the game in play, and the history in its last reply. */
  const playing = new Map();
  /** By id: the records of finished games. */
  const ended = new Map();
  /** By path: the file's text, and the game that a save under way is putting in its place. */
  const files = new Map();
  const badSaves = [];

  let profiles = [];
  let underWay = 'between';
  /** How long the last request of each sort took, so that a kill lands inside one on any machine. */
  const took = { move: 20, save: 50 };

  function note(game, view) {
    playing.set(game.kind, { game, history: historyOf(game.kind, view), over: isOver(game.kind, view) });
  }

  /** The game of this kind that is in play, or a new one after its end, put on the table. */
  async function sitAt(kind) {
    const { game, over } = playing.get(kind) ?? {};
    if (game && !over) return players.get('games:resume', { id: game.id });
    if (game && !ended.has(game.id)) {
      ended.set(game.id, storedRecord(app.dataDir, game.id));
      tally.finished[kind]++;
    }
    const started = await players.start(kind, profiles);
    note(started, await players.look(started));
    // The day's game may have been played already.
    return playing.get(kind).over ? sitAt(kind) : started;
  }

  async function timed(sort, request, onSend) {
    let sent = performance.now();
    const reply = await request(() => {
      [underWay, sent] = [sort, performance.now()];
      onSend?.();
    });
    [underWay, took[sort]] = ['between', performance.now() - sent];
    return reply;
  }

  async function move(game, onSend?) {
    note(game, await timed('move', (sending) => players.move(game, sending), onSend));
    tally.moves++;
  }

  async function save({ kind, id }, onSend?) {
    const path = join(app.folder, `${kind}.palavrao`);
    await app.answerSaveDialog(path);
    const coming = { id, record: storedRecord(app.dataDir, id) };
    files.set(path, { text: textOf(path), coming });
    const request = (sending) => {
      sending();
      return app.page.evaluate(saveAs);
    };
    const outcome = await timed('save', request, onSend);
    const text = textOf(path);
    files.set(path, { text });
    if (outcome.code !== 'saved' || !holds(text, coming))
      badSaves.push(`${path} does not hold its game after ${JSON.stringify(outcome)}`);
    tally.saves++;
  }

  /** Some moves and saves. ScrabbleAR's are fewer, since its computer takes its time. */
  async function playAWhile(kind) {
    let game = await sitAt(kind);
    for (let left = 1 + number(kind === 'scrabblear' ? 3 : 12); left > 0; left--) {
      await move(game);
      if (number(6) === 0) await save(game);
      if (playing.get(kind).over) game = await sitAt(kind);
    }
    return game;
  }

  async function checkGame({ game, history, over }) {
    const name = `${game.kind} ${game.id}`;
    const resumed = await ask('games:resume', { id: game.id });
    if (!resumed.ok) return [`${name} does not open: ${resumed.refusal.code}`];
    const view = await players.look(game);
    if (!follows(game.kind, history, historyOf(game.kind, view)) || (over && !isOver(game.kind, view)))
      return [`${name} has lost an acknowledged move`];
    note(game, view);
    return [];
  }

  function checkFile([path, { text, coming }]) {
    const found = textOf(path);
    if (found !== text && !(coming && holds(found, coming)))
      return [`${path} is neither the old save nor the new`];
    files.set(path, { text: found });
    return [];
  }

  return {
    tally,

    async launch() {
      await app.launch();
      if (tally.kills === 0)
        for (const username of USERNAMES)
          await players.get('accounts:sign-up', {
            username,
            displayName: username,
            password: null,
            remember: false,
          });
      profiles = [];
      for (const username of USERNAMES) {
        const { profile } = await players.get('accounts:log-in', { username, password: '', remember: false });
        profiles.push(profile.id);
      }
    },

    /** A line for each fault. */
    async check() {
      const faults = [];
      for (const entry of playing.values()) faults.push(...(await checkGame(entry)));
      await players.get('games:leave');
      return [
        ...faults,
        ...badSaves,
        ...checkDatabase(app.dataDir, ended),
        ...[...files].flatMap(checkFile),
        ...checkNothingSetAside(app.dataDir),
        ...app.takeErrors(),
      ];
    },

    /** The kills take the games in turn, and aim by turns at a move and at a save. */
    async playUntilKilled() {
      // App's own kill asks main for its id first, and so would only ever find it idle.
      const pid = await app.electron.evaluate(() => process.pid);
      const closed = once(app.electron, 'close');
      const kind = KINDS[tally.kills % KINDS.length];
      const [sort, step] = tally.kills % 2 === 0 ? ['move', move] : ['save', save];
      const share = number(1000) / 1000;
      let timer;
      let killed = false;
      function kill() {
        killed = true;
        tally.killedIn[underWay]++;
        process.kill(pid, 'SIGKILL');
      }
      const aim = () => (timer ??= setTimeout(kill, share * took[sort]));

      await playAWhile(pick(KINDS));
      let game = await playAWhile(kind);
      try {
        for (;;) {
          await step(game, aim);
          if (sort === 'save') await move(game);
          if (playing.get(kind).over) game = await sitAt(kind);
        }
      } catch (error) {
        clearTimeout(timer);
        if (!killed) throw error;
      }
      await closed;
      underWay = 'between';
      tally.kills++;
    },
  };
}
