import { audit } from './audit/concept.ts';
import { auth } from './auth/concept.ts';
import { badges } from './badges/concept.ts';
import { balances } from './balances/concept.ts';
import { boards } from './boards/concept.ts';
import { config } from './config/concept.ts';
import { conversations } from './conversations/concept.ts';
import { days } from './days/concept.ts';
import { events } from './events/concept.ts';
import { friends } from './friends/concept.ts';
import { games } from './games/concept.ts';
import { idempotency } from './idempotency/concept.ts';
import { identities } from './identities/concept.ts';
import { keys } from './keys/concept.ts';
import { leaderboards } from './leaderboards/concept.ts';
import { matches } from './matches/concept.ts';
import { messages } from './messages/concept.ts';
import { moderation } from './moderation/concept.ts';
import { offers } from './offers/concept.ts';
import { parties } from './parties/concept.ts';
import { passwordResets } from './password-resets/concept.ts';
import { players } from './players/concept.ts';
import { providers } from './providers/concept.ts';
import { purchases } from './purchases/concept.ts';
import { push } from './push/concept.ts';
import { queue } from './queue/concept.ts';
import { quotas } from './quotas/concept.ts';
import { regions } from './regions/concept.ts';
import { reports } from './reports/concept.ts';
import { resources } from './resources/concept.ts';
import { results } from './results/concept.ts';
import { saves } from './saves/concept.ts';
import { seasons } from './seasons/concept.ts';
import { statistics } from './statistics/concept.ts';
import { turns } from './turns/concept.ts';
import { webhooks } from './webhooks/concept.ts';

/** In the order of the API's documentation. */
export const CONCEPTS = [
  auth,
  keys,
  regions,
  players,
  providers,
  identities,
  passwordResets,
  games,
  config,
  saves,
  purchases,
  matches,
  turns,
  leaderboards,
  boards,
  seasons,
  parties,
  queue,
  resources,
  offers,
  balances,
  badges,
  statistics,
  days,
  friends,
  conversations,
  messages,
  moderation,
  reports,
  results,
  push,
  audit,
  quotas,
  idempotency,
  events,
  webhooks,
] as const;
