import { availableParallelism, devNull } from 'node:os';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { canRun, PROJECTS, type Project } from './test/support/projects.ts';
import { QUICK_NODE } from './test/support/quick-node.ts';

// Set on the process, so that the global setup, the workers and their children all inherit it.
for (const name of Object.keys(process.env)) if (name.startsWith('AWS_')) delete process.env[name];
Object.assign(process.env, {
  // No test can reach an AWS account, even on a machine that is signed in to one.
  AWS_ACCESS_KEY_ID: 'test',
  AWS_SECRET_ACCESS_KEY: 'test',
  AWS_REGION: 'us-east-1',
  AWS_CONFIG_FILE: devNull,
  AWS_SHARED_CREDENTIALS_FILE: devNull,
  AWS_ENDPOINT_URL: 'http://127.0.0.1:1',
  AWS_ENDPOINT_URL_S3: 'http://127.0.0.1:1',
  AWS_EC2_METADATA_DISABLED: 'true',
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
  CDK_DISABLE_CLI_TELEMETRY: 'true',
  CDK_DISABLE_VERSION_CHECK: 'true',
  npm_config_update_notifier: 'false',
  // Hours and minutes away from UTC, so that a time read as local shows.
  TZ: 'America/St_Johns',
});

function configure({ name, include, exclude = [], database }: Project): TestProjectInlineConfiguration {
  return {
    test: {
      name,
      // Loading the product anew for each file would take a third of the run.
      isolate: false,
      // Keeps compiled TypeScript between runs.
      experimental: { fsModuleCache: true },
      testTimeout: 120_000,
      hookTimeout: 120_000,
      include: [...include],
      exclude: [...exclude],
      globalSetup: database ? ['test/support/global-setup.ts'] : [],
      setupFiles: database ? ['test/support/cheap-scrypt.ts'] : [],
      execArgv: QUICK_NODE,
    },
  };
}

export default defineConfig({
  test: {
    // Capped, because each worker holds a PGlite or a pool of PostgreSQL connections.
    // The projects do not extend this, or they would ignore --maxWorkers.
    maxWorkers: Math.min(availableParallelism(), 4),
    teardownTimeout: 60_000,
    projects: PROJECTS.filter((project) => canRun(project)).map(configure),
  },
});
