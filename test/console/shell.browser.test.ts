import { expect, test } from 'vitest';
import { ok } from '../support/http.ts';
import { MARKUP, startConsole } from './support.ts';

const { api, open } = await startConsole();
const regionNames = async () => (await ok(api.admin.get('/v1/regions'))).items.map(({ name }) => name);

test('a form keeps its input beside the error, and a deletion names what it destroys', async () => {
  const { page, press, fill, shows, errorOf, check } = await open('/regions');
  await shows('No regions yet');
  await press('Create region');
  await fill({ Name: MARKUP });
  await press('Create region');
  await shows('Region created');
  await check('regions');

  await press('Create region');
  await fill({ Name: MARKUP });
  await press('Create region');
  expect(await errorOf('Name')).toBe('Another region has this name.');
  expect(await page.getByLabel('Name').inputValue()).toBe(MARKUP);
  await check('region-taken');
  await press('Cancel');

  await press(`Delete the region ${MARKUP}`);
  await page.getByRole('dialog', { name: `Delete the region ${MARKUP}?` }).waitFor();
  await press('Delete');
  await shows('No regions yet');
  expect(await regionNames()).toEqual([]);
});
