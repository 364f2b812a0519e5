import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The bundled console: each file's gzipped bytes, by its name. */
export type ConsoleFiles = ReadonlyMap<string, Uint8Array<ArrayBuffer>>;

export function readConsoleFiles(folder: string): ConsoleFiles {
  return new Map(
    readdirSync(folder).map((file) => [file.replace(/\.gz$/, ''), readFileSync(join(folder, file))]),
  );
}

export function writeConsoleFiles(folder: string, files: ConsoleFiles): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of files) writeFileSync(join(folder, `${name}.gz`), bytes);
}
