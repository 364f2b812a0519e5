import { type Api, answerOf, idempotent, type Schemas } from '../../client/client.ts';
import { asPlayer } from './as-player.ts';
import { describePlayer, findPlayer, findPlayerId } from './lookups.ts';
import type { Noun } from './noun.ts';
import { type Columns, nameOf, time } from './table.ts';
import { integer, optional, positive } from './values.ts';
import type { VerbContext } from './verb-context.ts';

const CONVERSATION = '/v1/conversations/{id}';

const COLUMNS: Columns<Schemas['Conversation']> = {
  Id: (conversation) => conversation.id,
  Name: (conversation) => conversation.name,
  'Last message': ({ lastMessage }) => time(lastMessage?.sentAt),
  Members: ({ members }) => members.map(nameOf).join(', '),
};
const MESSAGES: Columns<Schemas['Message']> = {
  Number: (message) => message.number,
  Sent: (message) => time(message.sentAt),
  Sender: (message) => message.senderId,
  Deleted: (message) => message.deletedAt !== null,
  Text: (message) => message.text,
};

function conversationPath(text: string): { id: number } {
  return { id: positive(text, "The conversation's id") };
}

async function findIds(api: Api, players: readonly string[]): Promise<number[]> {
  const ids: number[] = [];
  for (const player of players) ids.push(await findPlayerId(api, player));
  return ids;
}

export const conversations: Noun = {
  name: 'conversations',
  summary: 'start, read and moderate conversations',
  verbs: [
    {
      usage: 'create <name> <player> [members...]',
      summary: 'start a conversation as that player',
      example: '"Pit crew" Ada Bo',
      async run(context, name, player, ...members) {
        const { api, show } = context;
        const request = {
          params: { header: idempotent() },
          body: { name, memberIds: await findIds(api, members) },
        };
        await asPlayer(context, player, async (headers) =>
          show(COLUMNS, await answerOf(api.POST('/v1/conversations', { ...request, headers }))),
        );
      },
    },
    {
      usage: 'list',
      summary: 'list conversations, newest first',
      example: '--player Ada',
      kind: 'list',
      options: { '--player <player>': 'only those with this member' },
      async run({ api, options, list }: VerbContext<{ player?: string }>) {
        const memberId = await optional((text) => findPlayerId(api, text), options.player);
        await list(COLUMNS, (page) =>
          api.GET('/v1/conversations', { params: { query: { ...page, memberId } } }),
        );
      },
    },
    {
      usage: 'show <id>',
      summary: 'show a conversation and its members',
      example: '1',
      async run({ api, show }, id) {
        show(COLUMNS, await answerOf(api.GET(CONVERSATION, { params: { path: conversationPath(id) } })));
      },
    },
    {
      usage: 'rename <id> <name>',
      summary: 'rename a conversation',
      example: '1 Paddock',
      async run({ api, show }, id, name) {
        const params = { path: conversationPath(id) };
        show(COLUMNS, await answerOf(api.PATCH(CONVERSATION, { params, body: { name } })));
      },
    },
    {
      usage: 'add-member <id> <player>',
      summary: 'add a member, who then sees the whole history',
      example: '1 Bo',
      async run({ api, show }, id, player) {
        const path = { ...conversationPath(id), playerId: await findPlayerId(api, player) };
        show(COLUMNS, await answerOf(api.PUT(`${CONVERSATION}/members/{playerId}`, { params: { path } })));
      },
    },
    {
      usage: 'remove-member <id> <player>',
      summary: 'remove a member',
      example: '1 Bo',
      kind: 'destroys',
      async run({ api, confirm, perform }, id, text) {
        const player = await findPlayer(api, text);
        const path = { ...conversationPath(id), playerId: player.id };
        const what = `${describePlayer(player)} from conversation ${path.id}`;
        await confirm(`Remove ${what}?`);
        await perform(
          api.DELETE(`${CONVERSATION}/members/{playerId}`, { params: { path } }),
          `Removed ${what}.`,
        );
      },
    },
    {
      usage: 'send <id> <player> <text>',
      summary: 'send a message as that member',
      example: '1 Ada "Rematch?"',
      run(context, id, player, text) {
        const { api, show } = context;
        const request = { params: { path: conversationPath(id), header: idempotent() }, body: { text } };
        return asPlayer(context, player, async (headers) =>
          show(MESSAGES, await answerOf(api.POST(`${CONVERSATION}/messages`, { ...request, headers }))),
        );
      },
    },
    {
      usage: 'messages <id>',
      summary: 'list messages, newest first',
      example: '1 --after 0 --all',
      kind: 'list',
      options: { '--after <number>': 'only later ones, oldest first' },
      run({ api, options, list }: VerbContext<{ after?: string }>, id) {
        const [path, after] = [conversationPath(id), optional(integer, options.after, '--after')];
        return list(MESSAGES, (page) =>
          api.GET(`${CONVERSATION}/messages`, { params: { path, query: { ...page, after } } }),
        );
      },
    },
    {
      usage: 'delete-message <id> <number>',
      summary: "delete a message's text; admin can still read it for 30 days",
      example: '1 1',
      kind: 'destroys',
      async run({ api, confirm, perform }, id, number) {
        const path = { ...conversationPath(id), number: positive(number, "The message's number") };
        const what = `message ${path.number} of conversation ${path.id}`;
        await confirm(`Delete ${what}?`);
        await perform(
          api.DELETE(`${CONVERSATION}/messages/{number}`, { params: { path } }),
          `Deleted ${what}.`,
        );
      },
    },
  ],
};
