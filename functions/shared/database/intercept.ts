import {
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  PostgresIntrospector,
  type QueryResult,
  type RootOperationNode,
} from 'kysely';
import type { Database } from './database.ts';

export interface Wire {
  compile(node: RootOperationNode): CompiledQuery;
  send<Row>(query: CompiledQuery): Promise<QueryResult<Row>>;
}

/**
 * The same database, with each finished statement handed to `run`. Unlike a plugin, `run` sees only whole
 * statements, sees their errors, and can wait.
 */
export function intercept(
  database: Database,
  run: <Row>(query: CompiledQuery, wire: Wire) => Promise<QueryResult<Row>>,
): Database {
  const executor = database.getExecutor();
  const connection: DatabaseConnection = {
    executeQuery: (query) =>
      run(query, {
        compile: (node) => executor.compileQuery(node, query.queryId),
        send: (sent) => executor.provideConnection((real) => real.executeQuery(sent)),
      }),
    streamQuery: refuse,
  };
  const driver: Driver = {
    init: async () => {},
    acquireConnection: async () => connection,
    beginTransaction: refuse,
    commitTransaction: refuse,
    rollbackTransaction: refuse,
    releaseConnection: async () => {},
    destroy: async () => {},
  };
  return new Kysely({
    plugins: [...executor.plugins],
    dialect: {
      createDriver: () => driver,
      createQueryCompiler: () => executor,
      createAdapter: () => executor.adapter,
      createIntrospector: (own) => new PostgresIntrospector(own),
    },
  });
}

function refuse(): never {
  throw new Error('A request runs single statements, with no transaction or stream.');
}
