import { createApiOnDemand } from '../shared/http/on-demand.ts';
import { apiHandler } from '../shared/lambda/api-handler.ts';
import { readEnvironment, requiredSetting } from '../shared/lambda/environment.ts';
import type { HttpHandler } from '../shared/lambda/http-handler.ts';
import { connectPushStage, pushUrlSetting } from '../shared/lambda/push-stage.ts';
import { sesMailer } from '../shared/lambda/ses.ts';
import { declaredSettings, index } from './index.generated.ts';

const settings = readEnvironment({
  ...declaredSettings,
  GAMEON_STATISTICS_FUNCTION: requiredSetting,
  GAMEON_LIVE_URL: pushUrlSetting.optional(),
});
const stage = settings.GAMEON_LIVE_URL ? connectPushStage(settings.GAMEON_LIVE_URL) : undefined;

export const handler: HttpHandler = apiHandler('platform', (dependencies) =>
  createApiOnDemand(index, {
    ...dependencies,
    settings,
    mailer: settings.mailFrom ? sesMailer(settings.mailFrom) : undefined,
    postFrame: stage?.postFrame,
    socketUrl: stage && (() => stage.url),
    async startJobs(request) {
      // Most instances never need Lambda's client.
      const { invokeAsynchronously } = await import('../shared/lambda/invoke.ts');
      await invokeAsynchronously(settings.GAMEON_STATISTICS_FUNCTION, request);
    },
  }),
);
