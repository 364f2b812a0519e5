import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import openapiTypescript, { astToString } from 'openapi-typescript';
import { MODULES } from '../../functions/modules.ts';
import { platform } from '../../functions/platform/module.ts';
import { rpg } from '../../functions/rpg/module.ts';
import { allows } from '../../functions/shared/auth/access.ts';
import { SCOPES } from '../../functions/shared/auth/caller.ts';
import { createOpenApiDocument } from '../../functions/shared/openapi/document.ts';
import { withEventTable } from './event-table.ts';
import { moduleIndex } from './module-index.ts';
import { publish } from './publish.ts';

const { check } = parseArgs({ options: { check: { type: 'boolean', default: false } } }).values;

const options = { check, command: 'npm run client' };

const HEADING = '// Generated from the OpenAPI document by `npm run client`. Do not edit.';

const document = createOpenApiDocument(MODULES);
const types = astToString(await openapiTypescript(JSON.stringify(document), { defaultNonNullable: false }));
publish(
  fileURLToPath(new URL('../../client/api.generated.ts', import.meta.url)),
  `${HEADING}\n\n${types}`,
  options,
);

const keyedPosts = Object.entries(document.paths ?? {})
  .filter(([, { post }]) =>
    post?.parameters?.some((each) => 'name' in each && each.name === 'Idempotency-Key'),
  )
  .map(([path]) => `  '${path}',\n`);
publish(
  fileURLToPath(new URL('../../client/keyed-posts.generated.ts', import.meta.url)),
  `${HEADING}\n\n/** The POSTs that take an Idempotency-Key. */\nexport const KEYED_POSTS: readonly string[] = [\n${keyedPosts.join('')}];\n`,
  options,
);

const access = MODULES.flatMap(({ name, routes }) =>
  Object.values(routes)
    .flat()
    .map(({ method, path, access }) => {
      const scopes = SCOPES.filter((scope) => allows(access, { kind: 'key', keyId: 0, scopes: [scope] }));
      return `  '${method.toUpperCase()} ${path}': ${JSON.stringify({ module: name, scopes })},\n`;
    }),
);
publish(
  fileURLToPath(new URL('../../console/app/access.generated.ts', import.meta.url)),
  `${HEADING}\n\n/** Each route's module, and the scopes that may call it. */\nexport const ACCESS = {\n${access.join('')}};\n`,
  options,
);

for (const module of [platform, rpg]) {
  const folder = fileURLToPath(new URL(`../../functions/${module.name}`, import.meta.url));
  publish(join(folder, 'index.generated.ts'), await moduleIndex(module, folder), options);
}

const pushPage = fileURLToPath(new URL('../../docs/push.md', import.meta.url));
const events = MODULES.flatMap((module) => module.events ?? []);
publish(pushPage, withEventTable(readFileSync(pushPage, 'utf8'), events), options);
