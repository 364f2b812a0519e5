import { failAfter } from '../shared/fail-after.ts';
import { type App, type AppDependencies, createApp } from '../shared/http/app.ts';
import { DEFAULT_BODY_LIMIT_KB, parseJson, readBytes } from '../shared/http/body.ts';
import { validate } from '../shared/http/input.ts';
import { commonProblem, problemsOf } from '../shared/http/problem.ts';
import { formFor } from './forms.ts';
import { interaction, type Press, pressOf } from './press.ts';
import { FLAG, INTERACTION, INTERACTIONS_PATH, RESPONSE } from './protocol.ts';
import { signatureCheck } from './signature.ts';

/** Discord waits three seconds, and a cold start may have taken a part of them. */
const HAND_OVER_MS = 2000;

const problem = problemsOf({
  bad_signature: { status: 401, detail: 'This request lacks a recent signature of the Discord application.' },
});

interface Dependencies extends AppDependencies {
  readonly publicKey: string;
  /** Resolves once the worker is sure to get the press, and not when it has done the work. */
  handOver(press: Press): Promise<void>;
}

function privately(content: string): object {
  return {
    type: RESPONSE.message,
    data: { content, flags: FLAG.ephemeral, allowed_mentions: { parse: [] } },
  };
}

function deferral({ isThinking, isPublic }: Press): object {
  if (!isThinking) return { type: RESPONSE.deferredUpdate };
  return { type: RESPONSE.deferredMessage, data: { flags: isPublic ? 0 : FLAG.ephemeral } };
}

/** Discord's endpoint. It has no database, which can take longer to wake than Discord waits. */
export function createDiscordApp(dependencies: Dependencies): App {
  const { publicKey, handOver, logger } = dependencies;
  const isSigned = signatureCheck(publicKey);

  async function answer(body: unknown): Promise<object> {
    if (Reflect.get(Object(body), 'type') === INTERACTION.ping) return { type: RESPONSE.pong };
    const received = validate(interaction, body);
    const press = pressOf(received);
    if (!press) return privately('The game is played in a channel of a server. Type `/rpg new` there.');
    const form = received.type === INTERACTION.component && formFor(press);
    if (form) return { type: RESPONSE.modal, data: form };
    try {
      await failAfter(HAND_OVER_MS, handOver(press));
      return deferral(press);
    } catch (error) {
      logger.error('interaction not handed over', { interactionId: press.id, error });
      return privately('The game did not answer. Type `/rpg view` in a moment to see where it stands.');
    }
  }

  const app = createApp(dependencies);
  app.post(INTERACTIONS_PATH, async (context) => {
    const request = context.req.raw;
    const bytes = await readBytes(request, DEFAULT_BODY_LIMIT_KB);
    if (!isSigned(request.headers, bytes)) throw problem('bad_signature');
    return context.json(await answer(parseJson(request, bytes).value));
  });
  app.all(INTERACTIONS_PATH, (context) => {
    context.header('Allow', 'POST');
    throw commonProblem('method_not_allowed', 'POST');
  });
  return app;
}
