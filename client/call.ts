import createOpenApiClient, {
  type Client,
  type ClientPathsWithMethod,
  type FetchResponse,
  type MaybeOptionalInit,
} from 'openapi-fetch';
import type { paths } from './api.generated.ts';
import { KEYED_POSTS } from './keyed-posts.generated.ts';
import { randomId } from './random-id.ts';
import type { Send } from './retries.ts';

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
export type PathFor<M extends Method> = ClientPathsWithMethod<Client<paths>, Lowercase<M>>;
export type OptionsFor<M extends Method, Path extends keyof paths> = MaybeOptionalInit<
  paths[Path],
  Lowercase<M>
>;
type Operation<M extends Method, Path extends keyof paths> = NonNullable<paths[Path][Lowercase<M>]>;

/** The body of a route's success. */
export type Answer<M extends Method, Path extends keyof paths, Options = object> = Exclude<
  FetchResponse<Operation<M, Path>, Options, `${string}/${string}`>,
  { error: unknown }
>['data'];
export type BodyOf<M extends Method, Path extends keyof paths> =
  Operation<M, Path> extends { requestBody?: { content: { 'application/json': infer Body } } } ? Body : never;

export type Call = <M extends Method, Path extends PathFor<M>, Options extends OptionsFor<M, Path>>(
  method: M,
  path: Path,
  ...options: undefined extends OptionsFor<M, Path> ? [options?: Options] : [options: Options]
) => Promise<Answer<M, Path, Options>>;

/** Calls routes through a `send` that throws for a refusal. A POST that takes an `Idempotency-Key` gets one. */
export function createCall(baseUrl: string, send: Send): Call;
export function createCall(baseUrl: string, send: Send): unknown {
  // `Call` ties a path to its options and its answer. In here, any route is like any other.
  const api = createOpenApiClient<Record<string, { get: object }>>({ baseUrl, fetch: send });
  api.use({
    onRequest({ request: { method, headers }, schemaPath }) {
      if (method === 'POST' && KEYED_POSTS.includes(schemaPath) && !headers.has('Idempotency-Key')) {
        headers.set('Idempotency-Key', randomId());
      }
    },
  });
  return async (method: 'get', path: string, options?: Record<string, unknown>) =>
    (await api.request(method, path, options)).data;
}
