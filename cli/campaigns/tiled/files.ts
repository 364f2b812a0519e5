import { statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import * as z from 'zod';
import { readJson } from '../../../functions/rpg/campaigns/file/json-source.ts';
import { Source } from '../../../functions/rpg/campaigns/file/source.ts';
import { cannotRead, readTextFile } from '../../text-file.ts';
import { fromXml } from './xml.ts';

const MAX_MEGABYTES = 16;
const labelled = z.object({ type: z.string() });

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // Slower, but it says where.
    const source = new Source(text);
    readJson(source);
    const { offset = 0, message = 'JSON cannot read this' } = source.syntaxErrors[0] ?? {};
    const { line, column } = source.position(offset);
    throw new Error(`${message} (line ${line}, column ${column})`);
  }
}

/** Reads one of Tiled's files. Its first character says whether it is XML or JSON, whatever its name. */
export async function readTiledFile<Schema extends z.ZodType>(
  path: string,
  kind: 'map' | 'tileset' | 'template',
  schema: Schema,
): Promise<z.output<Schema>> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw cannotRead(path, 'it is not a file.');
  if (stats && stats.size > MAX_MEGABYTES * 2 ** 20) {
    throw cannotRead(path, `it is larger than ${MAX_MEGABYTES} MB.`);
  }
  const text = (await readTextFile(path)).trim();
  try {
    if (!/^[<{]/.test(text)) throw new Error(`it is not a Tiled ${kind}, in XML or JSON.`);
    const content: unknown = text.startsWith('<') ? fromXml(text) : fromJson(text);
    const type = labelled.safeParse(content).data?.type ?? kind;
    if (type !== kind) throw new Error(`it holds a "${type}", not a Tiled ${kind}.`);
    const result = schema.safeParse(content);
    if (result.success) return result.data;
    const field = result.error.issues[0]?.path.join('.');
    throw new Error(`it is not a Tiled ${kind}: "${field}" is missing or wrong.`);
  } catch (error) {
    if (error instanceof RangeError) throw cannotRead(path, 'it is nested too deeply.');
    throw error instanceof Error ? cannotRead(path, error.message.split('\n')[0] ?? '') : error;
  }
}

/** The path of a file that another names, perhaps with Windows's separators. */
export function beside(file: string, reference: string): string {
  const path = reference.replaceAll('\\', '/');
  return isAbsolute(path) ? path : join(dirname(file), path);
}
