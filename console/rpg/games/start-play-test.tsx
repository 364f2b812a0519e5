import { Checkbox, NativeSelect, type NativeSelectProps, TextInput } from '@mantine/core';
import { IconPlayerPlay } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Schemas } from '../../../client/index.ts';
import { call, read } from '../../app/api.ts';
import type { ButtonLook } from '../../ui/buttons.tsx';
import { FormButton } from '../../ui/dialogs.tsx';
import { FieldError } from '../../ui/field-errors.ts';
import { actingAs, TEST_HOST, TESTERS } from '../actors.ts';
import { ALL_CAMPAIGNS, labelOf } from '../campaigns/all-campaigns.ts';

type Choices = { campaignId: string; players: string; firstClass: string; allRules: boolean; seed: string };

export function StartPlayTest({
  campaignId,
  ...button
}: ButtonLook & { readonly campaignId?: number }): ReactNode {
  const navigate = useNavigate();
  return (
    <FormButton<Choices, number>
      {...button}
      icon={IconPlayerPlay}
      needs="POST /v1/rpg/games"
      title="Start a play-test"
      submitLabel="Start playing"
      initial={{
        campaignId: String(campaignId ?? ''),
        players: '1',
        firstClass: '',
        allRules: true,
        seed: '',
      }}
      submit={startPlayTest}
      onDone={(id) => navigate({ to: `/rpg/games/${id}`, search: { as: TEST_HOST } })}
    >
      {(form) => (
        <>
          {!campaignId && <CampaignSelect data-autofocus {...form.getInputProps('campaignId')} />}
          <NativeSelect
            label="Players"
            description="They are made up, and you play them all."
            data={TESTERS.map((_, index) => String(index + 1))}
            data-autofocus
            {...form.getInputProps('players')}
          />
          <ClassSelect campaignId={Number(form.values.campaignId)} {...form.getInputProps('firstClass')} />
          <TextInput
            label="Seed"
            description="The same seed and actions give the same game."
            placeholder="Random"
            {...form.getInputProps('seed')}
          />
          <Checkbox
            label="Use all the optional rules, as games in Discord do"
            description="Such as walking freely between fights. Otherwise the campaign decides."
            {...form.getInputProps('allRules', { type: 'checkbox' })}
          />
        </>
      )}
    </FormButton>
  );
}

function CampaignSelect(select: NativeSelectProps): ReactNode {
  const { data: campaigns } = useQuery(ALL_CAMPAIGNS);
  const options =
    campaigns?.map((campaign) => ({ value: String(campaign.id), label: labelOf(campaign) })) ?? [];
  const prompt = campaigns?.length === 0 ? 'Upload one under Campaigns first' : 'Choose one';
  return <NativeSelect label="Campaign" data={[{ value: '', label: prompt }, ...options]} {...select} />;
}

function ClassSelect({
  campaignId: id,
  ...select
}: NativeSelectProps & { readonly campaignId: number }): ReactNode {
  const params = { path: { id }, header: actingAs(TEST_HOST) };
  const { data } = useQuery({ ...read('/v1/rpg/campaigns/{id}', { params }), enabled: id > 0 });
  return (
    <NativeSelect
      label="First player's class"
      description="The others take the following ones."
      disabled={!data}
      data={Object.keys(data?.classes ?? {})}
      {...select}
    />
  );
}

/** Does what a party and its bot would do, up to the first turn. Gives the game's id. */
async function startPlayTest(choices: Choices): Promise<number> {
  if (!choices.campaignId) throw new FieldError('campaignId', 'Choose a campaign');
  const body = choices.allRules ? { rules: 'all' as const } : {};
  const game = await call('POST', '/v1/rpg/games', { params: { header: actingAs(TEST_HOST) }, body });
  try {
    await seatTesters(game, choices);
    return game.id;
  } catch (error) {
    // A game that is half set up is of no use, and the first failure is the one to tell.
    const params = { path: { id: game.id }, header: actingAs() };
    await call('DELETE', '/v1/rpg/games/{id}', { params }).catch(() => undefined);
    throw error;
  }
}

async function seatTesters({ id, token }: Schemas['RpgGame'], choices: Choices): Promise<void> {
  const campaignId = Number(choices.campaignId);
  const testers = TESTERS.slice(0, Number(choices.players));
  const as = (user: string) => ({ path: { id }, header: actingAs(user) });
  for (const { discordId } of testers.slice(1)) {
    await call('POST', '/v1/rpg/games/join', { params: { header: actingAs(discordId) }, body: { token } });
    await call('PUT', '/v1/rpg/games/{id}/ready', { params: as(discordId), body: { ready: true } });
  }
  const seed = choices.seed.trim() || undefined;
  await call('POST', '/v1/rpg/games/{id}/start', { params: as(TEST_HOST), body: { campaignId, seed } });
  const campaign = await call('GET', '/v1/rpg/campaigns/{id}', {
    params: { ...as(TEST_HOST), path: { id: campaignId } },
  });
  const [classes, races] = [Object.keys(campaign.classes), Object.keys(campaign.races)];
  const firstClass = Math.max(0, classes.indexOf(choices.firstClass));
  const inTurn = (names: string[], index: number): string => names[index % names.length] ?? '';
  for (const [index, { name, discordId }] of testers.entries()) {
    const body = { name, class: inTurn(classes, firstClass + index), race: inTurn(races, index) };
    await call('PUT', '/v1/rpg/games/{id}/character', { params: as(discordId), body });
  }
}
