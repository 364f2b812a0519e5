import './play.css';
import { Alert, Button, Group, Paper, Stack, Text } from '@mantine/core';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Schemas } from '../../../client/index.ts';
import { call, refresh } from '../../app/api.ts';
import { can } from '../../app/session.ts';
import { useAddress } from '../../ui/address.ts';
import { Dialog } from '../../ui/dialogs.tsx';
import { messageOf } from '../../ui/field-errors.ts';
import { Answered } from '../../ui/loaded.tsx';
import { Section } from '../../ui/page.tsx';
import { ignoreSecondClick, useWrite } from '../../ui/write.ts';
import { actingAs, isPlayTest } from '../actors.ts';
import { Log } from '../games/log.tsx';
import { Actions, OfferButtons } from './actions.tsx';
import { Board } from './board.tsx';
import { type Offer, offersAt, offersOf } from './offers.ts';
import { Sheet, Surroundings } from './sheets.tsx';
import { type Cell, type Sight, useSight } from './sight.ts';
import { describeCell, headline } from './words.ts';

interface Props {
  readonly game: Schemas['RpgGame'];
  /** After an action, switches to the character whom the game then waits for. */
  readonly followsTurn: boolean;
}

/** A game through the eyes of a Discord user's character, or with no user the game master's. */
export function Play({ user, ...props }: Props & { readonly user: string | undefined }): ReactNode {
  const query = useSight(props.game, user);
  return <Answered query={query}>{(sight) => <Tabletop {...props} sight={sight} />}</Answered>;
}

/** What came of the last click, and who may read it. */
interface News {
  readonly user: string | undefined;
  readonly text: string;
  readonly isRefusal?: boolean;
}

function Tabletop({ game, followsTurn, sight }: Props & { readonly sight: Sight }): ReactNode {
  const { view, user } = sight;
  const { character, turn } = view;
  const mayAct = character !== null && can('POST /v1/rpg/games/{id}/actions');
  const [, change] = useAddress();
  const { run, isBusy } = useWrite();
  const [news, setNews] = useState<News>();
  const [picked, setPicked] = useState<Cell>();
  const [unconfirmed, setUnconfirmed] = useState<Offer>();
  const [confirmedFor, setConfirmedFor] = useState<string>();
  const panel = useRef<HTMLDivElement>(null);

  function act({ body }: Offer): void {
    const params = { path: { id: game.id }, header: actingAs(user) };
    function onDone({ happenings, turn, exploring }: Schemas['RpgActionResult']): unknown {
      const next = followsTurn && turn && !exploring ? turn.discordId : user;
      setNews({ user: next, text: happenings.map(({ text }) => text).join('\n') });
      return next !== user && change({ as: next }, { replace: true });
    }
    function onRefused(error: unknown): void {
      setNews({ user, text: messageOf(error), isRefusal: true });
      // It may have been refused because the game has moved on.
      refresh();
    }
    run(() => call('POST', '/v1/rpg/games/{id}/actions', { params, body }), { onDone }, onRefused);
  }
  function choose(offer: Offer): void {
    setPicked(undefined);
    if (isPlayTest(game) || confirmedFor === user) act(offer);
    else setUnconfirmed(offer);
  }
  function pick(cell: Cell): void {
    if (!mayAct || isBusy) return;
    const [first, second] = offersAt(view, cell);
    if (!first) setNews({ user, text: `There is nothing to do now at ${describeCell(view, cell)}.` });
    // A stray click must not spend a potion or a skill.
    else if (second || first.body.type.startsWith('use_')) setPicked(cell);
    else choose(first);
  }
  // A button that was pressed is often no longer on offer, and would take the keyboard's place with it.
  useEffect(() => {
    if (news && !isBusy && document.activeElement === document.body)
      panel.current?.focus({ preventScroll: true });
  }, [news, isBusy]);

  const told = news?.user === user ? news : undefined;
  return (
    <div className="rpg-tabletop" aria-busy={isBusy}>
      <Section
        title={headline(view)}
        description={
          character &&
          `${character.name}: ${character.hp}/${character.attributes.hp} hp · ${character.actionPoints}/${character.attributes.actionPoints} action points (AP) · ${character.money} money`
        }
      >
        <Board sight={sight} onPick={pick} />
        {mayAct && (
          <Paper withBorder className="rpg-news" role="status" aria-label="What just happened" tabIndex={0}>
            <Text c={told?.isRefusal ? 'var(--mantine-color-error)' : undefined}>
              {told?.text ?? view.opening ?? 'Pick a cell to move there, or a creature to deal with it.'}
            </Text>
          </Paper>
        )}
      </Section>
      <Stack gap="lg" className="rpg-side">
        {mayAct && !view.ending && (
          <Section title="Actions">
            {!isPlayTest(game) && (
              <Alert color="yellow" role="note" p="xs">
                {character.name} belongs to a real player. What you do here counts in their game.
              </Alert>
            )}
            <div ref={panel} tabIndex={-1} style={{ outline: 0 }}>
              <Actions view={view} onChoose={choose} />
              {offersOf(view).length === 0 && <Text c="dimmed">{character.name} cannot act now.</Text>}
              {turn && turn.discordId !== user && !view.exploring && (
                <Button variant="default" size="xs" mt="xs" onClick={() => change({ as: turn.discordId })}>
                  Play as {turn.name}
                </Button>
              )}
            </div>
          </Section>
        )}
        <Surroundings view={view} />
        {character && <Sheet character={character} />}
      </Stack>
      <Stack gap="sm">
        <Log gameId={game.id} user={user} />
        <Text size="xs" c="dimmed">
          {sight.picture.credit}
        </Text>
      </Stack>
      <Dialog
        title={picked ? describeCell(view, picked) : ''}
        opened={Boolean(picked)}
        onClose={() => setPicked(undefined)}
        size="sm"
      >
        {picked && <OfferButtons offers={offersAt(view, picked)} onChoose={choose} />}
      </Dialog>
      <Dialog
        title={`Act as ${character?.name} in a real game?`}
        opened={Boolean(unconfirmed)}
        onClose={() => setUnconfirmed(undefined)}
      >
        <Text>
          This is not a play-test. The players will see what you do as {character?.name}'s own doing, and it
          cannot be undone.
        </Text>
        <Group gap="xs" justify="flex-end" mt="md" onClickCapture={ignoreSecondClick}>
          <Button variant="default" onClick={() => setUnconfirmed(undefined)}>
            Cancel
          </Button>
          <Button
            onClick={() => {
              setConfirmedFor(user);
              setUnconfirmed(undefined);
              if (unconfirmed) act(unconfirmed);
            }}
          >
            {unconfirmed?.label}
          </Button>
        </Group>
      </Dialog>
    </div>
  );
}
