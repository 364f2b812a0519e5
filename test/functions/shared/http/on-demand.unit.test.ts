import { expect, test } from 'vitest';
import { index } from '../../../../functions/platform/index.generated.ts';
import { platform } from '../../../../functions/platform/module.ts';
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

test('the platform finds the same routes on demand as when it is loaded whole', async () => {
  const [whole, onDemand] = [createApi(platform, dependencies), createApiOnDemand(index, dependencies)];
  expect(index.problems).toEqual(platform.problems);

  for (const { path } of Object.values(platform.routes).flat()) {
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
