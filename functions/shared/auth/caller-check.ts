import { createHash } from 'node:crypto';
import {
  type CompiledQuery,
  DeleteQueryNode,
  InsertQueryNode,
  QueryNode,
  type QueryResult,
  RawNode,
  type RootOperationNode,
  SelectionNode,
  sql,
  UpdateQueryNode,
} from 'kysely';
import * as platform from '../../../schema/calls/platform.generated.ts';
import type { Database } from '../database/database.ts';
import { DatabaseUnavailableError, SqlError } from '../database/errors.ts';
import { intercept, type Wire } from '../database/intercept.ts';
import type { Caller } from './caller.ts';
import { CONFIGURED_ADMIN, type Credentials } from './credentials.ts';

/**
 * PostgreSQL works out an `offset` before it looks for rows, so the check comes first, and runs even if there are
 * none. The inner `offset` does the same for planning, which may already call a `stable` routine that refuses.
 */
const AROUND_A_STATEMENT = [
  'with checked as materialized (select 0 offset ',
  '), own as materialized (',
  ') select * from own offset (table checked)',
];

/** The Data API's limit. */
const LONGEST_STATEMENT = 65_536;

/** The check failed, or the statement cannot stand inside a `with`. Either way, none of it ran. */
const NOT_RUN = /^(GO002|0A000)/;
/** A routine or a constraint refused, which it can do only after the check has passed. */
const REFUSED_AFTER_CHECK = /^(GO001|23)/;

interface Presumption {
  /** Admitted by old facts, which had this signing secret. */
  readonly caller: Caller;
  readonly signingSecret: string;
  /** Judges the caller by fresh facts, and throws the refusal if there is one. */
  admitAfresh(): Promise<unknown>;
}

/**
 * Runs a request whose caller only old facts vouch for. Its first statement also checks the caller, which costs
 * no call. Wherever that settles nothing, the caller is judged afresh before hearing any answer or error.
 */
export async function withCallerCheck<Answer>(
  { database, credentials }: { readonly database: Database; readonly credentials: Credentials },
  presumption: Presumption,
  respond: (database: Database) => Promise<Answer>,
): Promise<Answer> {
  let isConfirmed = false;

  async function confirm(): Promise<void> {
    if (!isConfirmed) await presumption.admitAfresh();
    isConfirmed = true;
  }

  async function run<Row>(query: CompiledQuery, { compile, send }: Wire): Promise<QueryResult<Row>> {
    const checked = isConfirmed ? undefined : compile(addCheck(query.query, presumption));
    if (checked && checked.sql.length <= LONGEST_STATEMENT) {
      try {
        const result = await send<Row>(checked);
        isConfirmed = true;
        return result;
      } catch (error) {
        const sqlState = error instanceof SqlError ? error.sqlState : '';
        if (REFUSED_AFTER_CHECK.test(sqlState)) isConfirmed = true;
        if (!NOT_RUN.test(sqlState)) throw error;
      }
    }
    // Even for an anonymous caller, who may be about to get a token.
    if (!isConfirmed) await credentials.refresh();
    await confirm();
    return send(query);
  }

  const answer = await respond(intercept(database, run)).catch(async (error: unknown) => {
    // A second failure would hide that the write may have been committed.
    if (!(error instanceof DatabaseUnavailableError)) await confirm();
    throw error;
  });
  await confirm();
  return answer;
}

function addCheck(statement: RootOperationNode, { caller, signingSecret }: Presumption): RawNode {
  const key = caller.kind === 'key' && caller !== CONFIGURED_ADMIN ? caller : undefined;
  const player = caller.kind === 'player' ? caller : undefined;
  const check = platform.checkCaller({
    // A hash, because a database may log its parameters.
    secretHash: createHash('sha256').update(signingSecret).digest('hex'),
    keyId: key?.keyId ?? null,
    scopes: key?.scopes ?? null,
    playerId: player?.playerId ?? null,
    sessionId: player?.sessionId ?? null,
  });
  return RawNode.create(AROUND_A_STATEMENT, [check.toOperationNode(), withReturning(statement)]);
}

/** A write can be selected from only if it returns something. */
function withReturning(node: RootOperationNode): RootOperationNode {
  const isWrite = InsertQueryNode.is(node) || UpdateQueryNode.is(node) || DeleteQueryNode.is(node);
  if (!isWrite || node.returning) return node;
  return QueryNode.cloneWithReturning(node, [SelectionNode.create(sql`true`.as('done').toOperationNode())]);
}
