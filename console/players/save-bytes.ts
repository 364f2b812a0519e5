import { rawBody } from '../../client/index.ts';
import { call } from '../app/api.ts';
import { rawClient } from '../app/raw-client.ts';
import { FieldError } from '../ui/field-errors.ts';

export const SAVE = '/v1/games/{reference}/players/{id}/saves/{key}';
const MAX_BYTES = 512 * 1024;

export interface SavePath {
  readonly reference: string;
  readonly id: number;
  readonly key: string;
}

interface SaveBody {
  readonly bytes: ArrayBuffer;
  readonly contentType: string | undefined;
}

export async function readVersion(path: SavePath, version: number): Promise<SaveBody> {
  const { response } = await rawClient.GET(SAVE, { params: { path, query: { version } }, parseAs: 'stream' });
  return {
    bytes: await response.arrayBuffer(),
    contentType: response.headers.get('Content-Type') ?? undefined,
  };
}

export async function readFile(file: File | null, contentType = file?.type || undefined): Promise<SaveBody> {
  if (!file) throw new FieldError('file', 'Choose a file');
  if (file.size > MAX_BYTES) throw new FieldError('file', 'A save can be up to 512 KB');
  return { bytes: await file.arrayBuffer(), contentType };
}

/** Refused if the player has saved since the version that it `replaces`, or, without one, if the key is in use. */
export function writeSave(
  path: SavePath,
  { bytes, contentType }: SaveBody,
  replaces?: number,
): Promise<unknown> {
  const header = replaces ? { 'If-Match': `"${replaces}"` } : { 'If-None-Match': '*' };
  return call('PUT', SAVE, { params: { path, header }, ...rawBody(bytes, contentType) });
}
