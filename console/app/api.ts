import { QueryClient } from '@tanstack/react-query';
import { type Answer, createCall, type OptionsFor, type PathFor } from '../../client/call.ts';
import { allPages } from '../../client/pages.ts';
import { send } from './send.ts';

/** Calls any route as the signed-in key, and throws a `GameOnError` for a refusal. */
export const call = createCall(location.origin, send);

/** What `useQuery`, `Loaded` and `PagedTable` take. */
export interface Read<Data> {
  readonly queryKey: readonly unknown[];
  queryFn(): Promise<Data>;
  readonly staleTime?: number;
}

/** Describes the GET of one page of a list. */
export type PageRead<Item> = (page: {
  limit: number;
  cursor?: string | undefined;
}) => Read<{ items: Item[]; nextCursor: string | null }>;

/** Describes a GET: `useQuery(read('/v1/games/{reference}', { params: { path: { reference } } }))`. */
export function read<Path extends PathFor<'GET'>, Options extends OptionsFor<'GET', Path>>(
  path: Path,
  ...options: undefined extends OptionsFor<'GET', Path> ? [options?: Options] : [options: Options]
): Read<Answer<'GET', Path, Options>> {
  return { queryKey: [path, ...options], queryFn: () => call<'GET', Path, Options>('GET', path, ...options) };
}

/** For a short list whose names many parts of a screen show. They share one answer, even if they appear in turn. */
export function readAll<Item>(readPage: PageRead<Item>): Read<Item[]> {
  return {
    queryKey: ['all', ...readPage({ limit: 0 }).queryKey],
    queryFn: () => allPages((page) => readPage(page).queryFn()),
    staleTime: 10_000,
  };
}

/** Nothing is read unless somebody acts, or an open tab would keep the database awake. `send` does the retrying. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, refetchOnWindowFocus: false, refetchOnReconnect: false, networkMode: 'always' },
  },
});

/** Reads again whatever is on screen, and forgets the rest. */
export function refresh(): Promise<void> {
  queryClient.removeQueries({ type: 'inactive' });
  return queryClient.invalidateQueries();
}
