import { Blockquote, Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { ignoreSecondClick } from '../../ui/write.ts';
import { type Offer, offersOf } from './offers.ts';
import type { View } from './sight.ts';

/** Single steps are left to the map. */
const GROUPS: Readonly<Record<Exclude<Offer['group'], 'move'>, string>> = {
  turn: 'Turn',
  fight: 'Fight',
  dialog: 'Talk',
  interact: 'Nearby',
  travel: 'Travel',
  shop: 'Trade',
  pack: 'Use and equip',
  give: 'Give',
};
/** These are long, so they start folded. */
const FOLDED = ['shop', 'pack', 'give'];

interface Props {
  readonly onChoose: (offer: Offer) => void;
}

export function Actions({ view, onChoose }: Props & { readonly view: View }): ReactNode {
  const all = offersOf(view);
  return (
    <Stack gap="xs">
      {view.questions.map(({ dialogId, speakerId, content }) => (
        <Blockquote key={dialogId} p="sm" fz="sm">
          <b>{view.entities.find(({ id }) => id === speakerId)?.label}:</b> {content}
        </Blockquote>
      ))}
      {Object.entries(GROUPS).map(([name, title]) => {
        const offers = all.filter(({ group }) => group === name);
        if (offers.length === 0) return null;
        return (
          <details key={name} open={!FOLDED.includes(name)} className="rpg-group">
            <summary>{title}</summary>
            <OfferButtons offers={offers} onChoose={onChoose} />
          </details>
        );
      })}
    </Stack>
  );
}

export function OfferButtons({ offers, onChoose }: Props & { readonly offers: readonly Offer[] }): ReactNode {
  return (
    <Group gap={6}>
      {offers.map((offer, index) => (
        <Button
          key={`${offer.label} ${JSON.stringify(offer.body)}`}
          className="rpg-offer"
          variant="default"
          size="xs"
          data-autofocus={index === 0 || undefined}
          rightSection={
            offer.cost > 0 && (
              <Text span size="xs" c="dimmed">
                {offer.cost} AP
              </Text>
            )
          }
          onClickCapture={ignoreSecondClick}
          onClick={() => onChoose(offer)}
        >
          {offer.label}
        </Button>
      ))}
    </Group>
  );
}
