import { pageOf } from '../../shared/http/paging.ts';
import { route } from '../route.ts';
import { listAuditEntries } from './queries.ts';
import { auditEntry, auditQuery } from './schemas.ts';

export const auditRoutes = [
  route({
    id: 'listAuditEntries',
    method: 'get',
    path: '/v1/audit',
    summary: 'List what admin and support keys have changed, newest first',
    description:
      'A write is logged if an admin or support key sent it to a route that is open to support, or ' +
      "only to admin. So are an admin key's changes to identities. Other work in a game server's " +
      "place, such as recording a match or opening a player's session, is not, and nor is the RPG. A " +
      'refused request leaves no entry.',
    access: ['admin'],
    request: { query: auditQuery },
    status: 200,
    response: pageOf(auditEntry),
    handle: ({ query }, { database }) => listAuditEntries(database, query),
  }),
];
