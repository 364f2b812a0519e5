import type { Context, APIGatewayProxyWebsocketEventV2 as WebSocketEvent } from 'aws-lambda';
import { DatabaseUnavailableError } from '../shared/database/errors.ts';
import { connectActivityMarker } from '../shared/lambda/activity-marker.ts';
import { connectCluster } from '../shared/lambda/database.ts';
import { withDeadline } from '../shared/lambda/deadline.ts';
import { readEnvironment } from '../shared/lambda/environment.ts';
import { GATEWAY_TIMEOUT_SECONDS } from '../shared/lambda/http-handler.ts';
import { connectPushStage, pushUrlSetting } from '../shared/lambda/push-stage.ts';
import { createLogger } from '../shared/logger.ts';
import { PASS_PARAMETER } from '../shared/push/connections.ts';
import { admit, type ConnectionDependencies, release } from './connections.ts';

const dependencies: ConnectionDependencies = {
  database: connectCluster(),
  logger: createLogger('push'),
  marker: connectActivityMarker(),
  stage: connectPushStage(readEnvironment({ GAMEON_LIVE_URL: pushUrlSetting }).GAMEON_LIVE_URL),
};

/** Takes `$connect`, where any status but 200 refuses the handshake, and `$disconnect`. */
export async function handler(event: WebSocketEvent, context: Context): Promise<{ statusCode: number }> {
  const { eventType, connectionId, requestId, requestTimeEpoch } = event.requestContext;
  const gatewayGivesUpAt = requestTimeEpoch + GATEWAY_TIMEOUT_SECONDS * 1000;
  const status = await withDeadline(context, () => respond(event), gatewayGivesUpAt).catch(
    (error: unknown) => {
      if (error instanceof DatabaseUnavailableError) return 503;
      throw error;
    },
  );
  // In place of the stage's access log. The query string holds the pass, and stays out.
  dependencies.logger.info('connection', { requestId, eventType, connectionId, status });
  return { statusCode: status };
}

async function respond({ requestContext, queryStringParameters }: WebSocketEvent): Promise<number> {
  const { eventType, connectionId } = requestContext;
  if (eventType === 'CONNECT') {
    return (await admit(dependencies, connectionId, queryStringParameters?.[PASS_PARAMETER])) ? 200 : 401;
  }
  if (eventType === 'DISCONNECT') await release(dependencies, connectionId);
  return 200;
}
