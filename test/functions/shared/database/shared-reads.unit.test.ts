import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { sharedAmongReaders } from '../../../../functions/shared/database/shared-reads.ts';

const database = {};

function start() {
  const readings = [];
  const read = sharedAmongReaders(() => new Promise((resolve, reject) => readings.push({ resolve, reject })));
  return { readings, read };
}

test('whoever asks during a reading shares the next one, and never gets the older answer', async () => {
  const { readings, read } = start();
  const answers = [read(database, 'top'), read(database, 'top'), read(database, 'top')];
  readings[0].resolve('old');
  await settle();
  answers.push(read(database, 'top'));
  readings[1].resolve('new');
  await settle();
  readings[2].resolve('newest');
  expect(await Promise.all(answers)).toEqual(['old', 'new', 'new', 'newest']);

  read(database, 'top');
  expect(readings).toHaveLength(4);
});

test('another page, or another database, is read by itself', () => {
  const { readings, read } = start();
  read(database, 'top', null);
  read(database, 'top', 'forbidden');
  read({}, 'top', null);
  expect(readings).toHaveLength(3);
});

test('a failure is not passed on to those who asked later', async () => {
  const { readings, read } = start();
  const [first, second] = [read(database, 'top'), read(database, 'top')];
  readings[0].reject(new Error('lost'));
  await expect(first).rejects.toThrow('lost');
  await settle();
  readings[1].resolve('fine');
  expect(await second).toBe('fine');
});
