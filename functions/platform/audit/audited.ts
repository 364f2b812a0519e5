import * as z from 'zod';
import * as platform from '../../../schema/calls/platform.generated.ts';
import { hasScope } from '../../shared/auth/caller.ts';
import type { Database } from '../../shared/database/database.ts';
import { perform } from '../../shared/database/routines.ts';
import { playerIdParameter } from '../../shared/http/fields.ts';
import { RawBody } from '../../shared/http/raw-body.ts';
import { mayWrite, type RequestFacts, type RouteDescription } from '../../shared/http/route.ts';
import { AuditPlugin } from './audit-plugin.ts';

const SECRET_FIELD = /password|secret|token|proof|nonce|apiKey|^code$/i;
/** An entry has to fit in one row of a Data API result. */
const MAX_DETAILS_BYTES = 16_000;

const fields = z.record(z.string(), z.unknown()).catch({});

/**
 * Runs a route's handler. If the route is a write that lists `admin` or `support`, and the caller holds such a key,
 * the handler gets a database that logs the change.
 */
export async function audited<Dependencies extends { readonly database: Database }, Answer>(
  route: RouteDescription,
  request: RequestFacts & { readonly params?: unknown; readonly query?: unknown; readonly body?: unknown },
  dependencies: Dependencies,
  handle: (dependencies: Dependencies) => Promise<Answer>,
): Promise<Answer> {
  const { caller } = request;
  const isForStaff = route.access.includes('admin') || route.access.includes('support');
  if (caller.kind !== 'key' || !hasScope(caller, 'support') || !isForStaff || !mayWrite(route)) {
    return handle(dependencies);
  }

  const params = fields.parse(request.params);
  const sent =
    request.body instanceof RawBody ? { size: request.body.bytes.length } : fields.parse(request.body);
  const body = { ...fields.parse(request.query), ...sent };
  const entry = {
    keyId: caller.keyId,
    action: route.id,
    playerId: playerOf(route, params),
    details: detailsOf(route, params, body),
  };
  const plugin = new AuditPlugin(platform.audit(entry));
  const answer = await handle({ ...dependencies, database: dependencies.database.withPlugin(plugin) });
  // A route that made no statement had none to add the entry to.
  if (!plugin.hasSeenStatement) await perform(dependencies.database, platform.addAuditEntry(entry));
  return answer;
}

/** The first player in the path. Without one, a routine can name the player with `platform.note_affected_player`. */
function playerOf({ request }: RouteDescription, params: Record<string, unknown>): number | null {
  const [name = ''] =
    Object.entries(request.params?.shape ?? {}).find(([, one]) => one === playerIdParameter) ?? [];
  const id = params[name];
  return typeof id === 'number' ? id : null;
}

function detailsOf({ secretFields = [] }: RouteDescription, params: object, body: object): object {
  const text = JSON.stringify({ ...body, ...params }, (name, value: unknown) =>
    // A number is never a secret, but may be an amount of a currency named `tokens`.
    (SECRET_FIELD.test(name) || secretFields.includes(name)) && typeof value !== 'number' ? undefined : value,
  );
  return Buffer.byteLength(text) > MAX_DETAILS_BYTES ? { ...params, bodyTooLarge: true } : JSON.parse(text);
}
