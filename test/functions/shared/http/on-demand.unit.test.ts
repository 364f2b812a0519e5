import { expect, test } from 'vitest';
import { index as platformIndex } from '../../../../functions/platform/index.generated.ts';
import { platform } from '../../../../functions/platform/module.ts';
import { index as rpgIndex } from '../../../../functions/rpg/index.generated.ts';
import { rpg } from '../../../../functions/rpg/module.ts';
import { createApi } from '../../../../functions/shared/http/app.ts';
import { createApiOnDemand } from '../../../../functions/shared/http/on-demand.ts';
import { silentLogger } from '../../../../functions/shared/logger.ts';

const dependencies = { logger: silentLogger, allowedOrigins: ['*'] };

/** No route takes this method, so the answer lists the routes that were found and runs none. */
async function ask(app, path) {
  const request = new Request(`http://localhost${path}`, { method: 'REPORT' });
  const response = await app.fetch(request, { requestId: 'test', address: '127.0.0.1' });
  return [path, response.status, response.headers.get('allow')];
}

test.each([
  { module: platform, index: platformIndex },
  { module: rpg, index: rpgIndex },
])('$module.name finds the same routes on demand as when it is loaded whole', async ({ module, index }) => {
  const [whole, onDemand] = [createApi(module, dependencies), createApiOnDemand(index, dependencies)];
  expect(index.problems).toEqual(module.problems);

  for (const { path } of Object.values(module.routes).flat()) {
    const plain = path.replace(/\{\w+\}/g, '7');
    for (const spelling of [
      plain,
      `${plain}/`,
      plain.replace('v1', '%761'),
      path.replace(/\{\w+\}/g, 'a%2Fb'),
    ]) {
      expect(await ask(onDemand, spelling)).toEqual(await ask(whole, spelling));
    }
  }
});
