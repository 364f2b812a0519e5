import { DynamoDBClient, GetItemCommand, UpdateItemCommand } from '@aws-sdk/client-dynamodb';
import { readEnvironment, requiredSetting } from './environment.ts';
import { freshSockets } from './fresh-sockets.ts';

/** Times are epoch milliseconds. Each mark is absent until it is first written. */
export interface Marks {
  /** When something was about to write to the database. */
  readonly activeAt?: number | undefined;
  /** When the last run of all jobs began that did not run out of time. */
  readonly settledAt?: number | undefined;
  /** When that run found that a job next has work, or should be retried. Absent if none has. */
  readonly dueAt?: number | undefined;
  /** How many runs in a row have had a failure since the last activity. */
  readonly failedRuns?: number | undefined;
}

/** Kept outside Aurora, so that it can be read without waking the cluster. */
export interface ActivityMarker {
  read(): Promise<Marks>;
  /** Sets these marks together, and leaves the others. One that is given as undefined is cleared. */
  write(marks: Marks): Promise<void>;
}

const KEY = { id: { S: 'activity' } };
/** A player is waiting, and it must fit in the margin that a deadline leaves. */
const USUAL_PATIENCE_MS = 1000;

/** A call that has had no answer within `patienceMs` fails. */
export function connectActivityMarker(patienceMs: number = USUAL_PATIENCE_MS): ActivityMarker {
  const table = readEnvironment({ GAMEON_ACTIVITY_TABLE: requiredSetting }).GAMEON_ACTIVITY_TABLE;
  const item = { TableName: table, Key: KEY };
  // The second attempt is for a connection that breaks.
  const client = new DynamoDBClient({ maxAttempts: 2, requestHandler: freshSockets() });
  const inTime = (): { abortSignal: AbortSignal } => ({ abortSignal: AbortSignal.timeout(patienceMs) });

  return {
    async read() {
      const { Item } = await client.send(new GetItemCommand({ ...item, ConsistentRead: true }), inTime());
      const read = (mark: keyof Marks): number | undefined =>
        Item?.[mark]?.N === undefined ? undefined : Number(Item[mark].N);
      return {
        activeAt: read('activeAt'),
        settledAt: read('settledAt'),
        dueAt: read('dueAt'),
        failedRuns: read('failedRuns'),
      };
    },
    async write(marks) {
      const entries = Object.entries(marks);
      const change = {
        UpdateExpression: `SET ${entries.map(([mark]) => `${mark} = :${mark}`).join(', ')}`,
        ExpressionAttributeValues: Object.fromEntries(
          entries.map(([mark, value]) => [
            `:${mark}`,
            value === undefined ? { NULL: true } : { N: String(value) },
          ]),
        ),
      };
      await client.send(new UpdateItemCommand({ ...item, ...change }), inTime());
    },
  };
}
