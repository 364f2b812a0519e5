import { sql } from 'kysely';
import { afterAll, expect, test } from 'vitest';
import { startApi, startInstance } from '../../../support/api.ts';
import { ok, outcome } from '../../../support/http.ts';
import { platformFixtures } from '../../../support/platform.ts';
import { quietly } from '../../../support/quiet.ts';

const api = await startApi();
const make = await platformFixtures(api);
const other = await startInstance(api.database);
afterAll(other.close);

test('in a burst on a quiet instance, no write of a revoked key gets in behind those of a good one', async () => {
  const [good, revoked] = [await make.key('admin'), await make.key('admin')];
  await ok(other.as(revoked.key).get('/v1/regions'));
  await ok(api.admin.delete(`/v1/keys/${revoked.id}`));

  // More than an instance checks one by one, so some wait for a reading while others are under way.
  const names = Array.from({ length: 40 }, (_, number) => `${number % 2 ? 'Bad' : 'Good'} ${number}`);
  const isGood = (name) => name.startsWith('Good');
  const add = (name) => outcome(other.as((isGood(name) ? good : revoked).key).post('/v1/regions', { name }));
  expect(await quietly(() => Promise.all(names.map(add)))).toEqual(
    names.map((name) => (isGood(name) ? '201' : '401 unauthenticated')),
  );
  const { rows } = await sql`select name from platform.regions where name ~ '^(Good|Bad)'`.execute(
    api.database,
  );
  expect(rows.map(({ name }) => name).sort()).toEqual(names.filter(isGood).sort());
});
