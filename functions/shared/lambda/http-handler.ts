import { isUtf8 } from 'node:buffer';
import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2, Context } from 'aws-lambda';
import type { Fetcher } from '../http/app.ts';
import { withDeadline } from './deadline.ts';
import { toRequest } from './http-request.ts';

export const GATEWAY_TIMEOUT_SECONDS = 29;

export type HttpHandler = (
  event: APIGatewayProxyEventV2,
  context: Context,
) => Promise<APIGatewayProxyStructuredResultV2>;

/** Serves an app behind the `$default` stage of an HTTP API, with payload format 2.0. */
export function httpHandler(app: Fetcher): HttpHandler {
  return (event, context) => {
    const { requestId, http, timeEpoch } = event.requestContext;
    return withDeadline(
      context,
      async () => toResult(await app.fetch(toRequest(event), { requestId, address: http.sourceIp })),
      // The gateway's clock runs through a cold start, and Lambda's does not.
      timeEpoch + GATEWAY_TIMEOUT_SECONDS * 1000,
    );
  };
}

async function toResult(response: Response): Promise<APIGatewayProxyStructuredResultV2> {
  const bytes = Buffer.from(await response.arrayBuffer());
  const isBase64Encoded = !isUtf8(bytes);
  return {
    statusCode: response.status,
    headers: Object.fromEntries([...response.headers].filter(([name]) => name !== 'set-cookie')),
    cookies: response.headers.getSetCookie(),
    body: bytes.toString(isBase64Encoded ? 'base64' : 'utf8'),
    isBase64Encoded,
  };
}
