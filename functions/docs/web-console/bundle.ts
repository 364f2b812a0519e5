import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { type BuildOptions, type BuildResult, build, buildSync } from 'esbuild';
import { type ConsoleFiles, readConsoleFiles } from './files.ts';

// In a checkout, console/ holds the sources. In an installed package, it holds what they were bundled into.
const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const FOLDER = join(ROOT, 'console');
const IS_CHECKOUT = import.meta.url.endsWith('.ts');

const OPTIONS = {
  absWorkingDir: ROOT,
  entryPoints: ['console/app/main.tsx'],
  outdir: 'assets',
  entryNames: 'main-[hash]',
  chunkNames: 'part-[hash]',
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  // licences.txt has them whole.
  legalComments: 'none',
  metafile: true,
  write: false,
  logLevel: 'error',
} satisfies BuildOptions;

/** For the stack and the package. */
export function bundleConsole(): ConsoleFiles {
  return IS_CHECKOUT ? filesOf(buildSync(OPTIONS)) : readConsoleFiles(FOLDER);
}

let last: { readonly changedAt: number; readonly files: Promise<ConsoleFiles> } | undefined;

/** For the local server. It bundles at the first request, and again for a new page once a source has changed. */
export function latestConsole(isNewPage: boolean): Promise<ConsoleFiles> {
  if (last && !isNewPage) return last.files;
  const sources = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' });
  const changedAt = Math.max(...sources.map((file) => statSync(join(FOLDER, file)).mtimeMs));
  if (last?.changedAt !== changedAt) {
    last = {
      changedAt,
      files: IS_CHECKOUT ? build(OPTIONS).then(filesOf) : Promise.resolve(bundleConsole()),
    };
  }
  return last.files;
}

function filesOf({ outputFiles, metafile }: BuildResult<typeof OPTIONS>): ConsoleFiles {
  const files = new Map(outputFiles.map(({ path, contents }) => [basename(path), gzipSync(contents)]));
  const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  return files.set('licences.txt', gzipSync(licencesOf(bundled)));
}

function licencesOf(sources: readonly string[]): string {
  const packages = new Set(sources.flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  return [...packages]
    .sort()
    .map((path) => {
      const read = (file: string): string => readFileSync(join(ROOT, path, file), 'utf8');
      const { name, version, license } = JSON.parse(read('package.json'));
      const texts = readdirSync(join(ROOT, path)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
      return [`${name} ${version} (${license})`, ...texts.map(read)].join('\n\n');
    })
    .join(`\n\n${'-'.repeat(80)}\n\n`);
}
