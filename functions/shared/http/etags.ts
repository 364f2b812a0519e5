import * as z from 'zod';
import type { RequestFacts } from './route.ts';

export const etagHeaders = z.object({ ETag: z.string().meta({ examples: ['"1"'] }) });

export const ifMatchHeaders = z.object({
  'If-Match': z.string().optional().meta({ description: 'An `ETag`: refuse the request if it is stale.' }),
});

/** Null when any version will do. A tag that we never issued matches none. */
export function acceptedVersions({ 'If-Match': tags }: z.output<typeof ifMatchHeaders>): number[] | null {
  if (tags === undefined || tags === '*') return null;
  // A shell easily eats the quotes, so they may be missing.
  return tags.split(',').flatMap((tag) => /^"?(\d{1,15})"?$/.exec(tag.trim())?.slice(1).map(Number) ?? []);
}

export function setEtag({ setHeader }: RequestFacts, version: number): void {
  setHeader('ETag', `"${version}"`);
}

/** Moves a resource's version into the `ETag` header. */
export function withEtag<Resource extends { readonly version: number }>(
  request: RequestFacts,
  { version, ...resource }: Resource,
): Omit<Resource, 'version'> {
  setEtag(request, version);
  return resource;
}

export const ifNoneMatchHeaders = z.object({
  'If-None-Match': z
    .string()
    .optional()
    .meta({ description: 'An `ETag`, or `*` for any. If it matches, a read gets 304 and a write 412.' }),
});

/**
 * The versions in an `If-Match` or `If-None-Match`, for `platform.names_version`. A weak tag counts as well,
 * because a proxy that compresses an answer weakens its tag, and the version is still exact.
 */
export function tagsIn(header: string | undefined): string[] | null {
  if (header === undefined) return null;
  if (header === '*') return ['*'];
  return header.split(',').flatMap((tag) => /^(?:W\/)?"?(\d{1,15})"?$/.exec(tag.trim())?.[1] ?? []);
}

/** For a PUT of something that has no versions. */
export const onlyNewHeaders = z.object({
  'If-None-Match': z
    .string()
    .optional()
    .meta({ description: '`*` refuses with 412 to replace one that exists.' }),
});

export function wantsOnlyNew(headers: z.output<typeof onlyNewHeaders>): boolean {
  return headers['If-None-Match'] === '*';
}
