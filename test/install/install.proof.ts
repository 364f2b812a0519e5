import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { SWAGGER_ASSETS } from '../../functions/docs/app.ts';
import manifest from '../../package.json' with { type: 'json' };
import { DEMO_CAMPAIGN, LONG_CAMPAIGN } from '../../schema/demo/rpg.ts';
import { QUICK_NODE } from '../support/quick-node.ts';
import { commitRepository, environment, installProject, npm, packTarball, run } from './project.ts';

const KEY = 'an-admin-key-for-tests-0123456789';

async function serve(project, use) {
  const server = spawn(
    process.execPath,
    [...QUICK_NODE, join('node_modules/gameon', manifest.bin.gameon), 'serve'],
    {
      cwd: project,
      env: { ...environment, PORT: '0', GAMEON_ADMIN_KEY: KEY },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const ended = once(server, 'exit');
  try {
    for await (const line of createInterface(server.stdout)) {
      const url = /running at (\S+)/.exec(line)?.[1];
      if (url) return await use(url);
    }
    throw new Error('The server ended before it listened');
  } finally {
    server.kill();
    await ended;
  }
}

describe.concurrent.each([
  { source: 'a tarball', publish: packTarball },
  { source: 'a git URL', publish: commitRepository },
])('installed from $source', ({ publish }) => {
  const folder = mkdtempSync(join(tmpdir(), 'gameon-install-'));
  let project = '';
  beforeAll(async () => {
    project = await installProject(folder, await publish(folder));
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test('the package brings the gameon command, and no sources, tsx or CDK of its own', async () => {
    expect(await npm(project, 'exec', '--no', '--', 'gameon', '--version')).toBe(`${manifest.version}\n`);
    const installed = join(project, 'node_modules/gameon');
    for (const stray of [
      'infra',
      'test',
      '../tsx',
      '../react',
      'node_modules/aws-cdk-lib',
      'node_modules/constructs',
    ]) {
      expect(existsSync(join(installed, stray)), stray).toBe(false);
    }
    expect(readdirSync(join(installed, 'client'))).toEqual(['README.md']);
  });

  test('gameon serve answers with its docs, the console, an example, a domino search and the demo campaigns', () =>
    serve(project, async (url) => {
      const assets = Object.keys(SWAGGER_ASSETS).map((name) => `/docs/${name}`);
      const example = ['', '/style.css', '/main.js'].map((file) => `/examples/runner${file}`);
      const consoleFiles = (await (await fetch(`${url}/console`)).text()).match(/\/console\/assets\/[^"]+/g);
      expect(consoleFiles).toHaveLength(3);
      for (const path of [
        '/health',
        '/docs',
        '/openapi.json',
        '/domino',
        ...assets,
        ...example,
        ...consoleFiles,
      ]) {
        const response = await fetch(url + path);
        expect([path, response.status, (await response.text()).length > 0]).toEqual([path, 200, true]);
      }
      const answers = await run(project, process.execPath, ['call.mjs'], {
        GAMEON_URL: url,
        GAMEON_KEY: KEY,
      });
      expect(JSON.parse(answers)).toMatchObject({
        search: { longestLength: 2 },
        campaigns: [{ name: DEMO_CAMPAIGN.name }, { name: LONG_CAMPAIGN.name }],
      });
    }));

  // Both ways build the same files, so the costlier checks need only one.
  if (publish === packTarball) {
    test('a CDK app that imports the construct synthesises, with every function bundled', async () => {
      await run(project, process.execPath, ['app.cjs']);
      const out = join(project, 'cdk.out');
      const resources = Object.values(
        JSON.parse(readFileSync(join(out, 'Studio.template.json'), 'utf8')).Resources,
      );
      const cluster = resources.find(({ Type }) => Type === 'AWS::RDS::DBCluster');
      expect(cluster.Properties.ServerlessV2ScalingConfiguration.MaxCapacity).toBe(2);

      const holding = (file) => readdirSync(out).filter((asset) => existsSync(join(out, asset, file)));
      const handlers = readdirSync('functions').filter((name) => existsSync(`functions/${name}/handler.ts`));
      // The demo's handler takes the place of the migrator's, and only with `demoData`.
      expect(holding('index.mjs')).toHaveLength(handlers.filter((name) => name !== 'demo').length);
      expect(holding('migrations/0001-platform.sql')).toHaveLength(1);
      expect(holding('openapi.json')).toHaveLength(1);
      expect(holding('console/licences.txt.gz')).toEqual(holding('openapi.json'));
    });

    test('every export has its types', async () => {
      const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
      const options = [
        '--noEmit',
        '--strict',
        '--skipLibCheck',
        '--resolveJsonModule',
        '--module',
        'nodenext',
      ];
      const nodeTypes = ['--typeRoots', resolve('node_modules/@types'), '--types', 'node'];
      await run(project, process.execPath, [tsc, ...options, ...nodeTypes, 'types.mts']);
    });
  }
});
