import { Select, type SelectProps } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { read, readAll } from '../app/api.ts';

type PickerProps<Value> = Omit<SelectProps, 'value' | 'defaultValue' | 'onChange' | 'data'> & {
  readonly value?: Value | null;
  readonly onChange: (value: Value | null) => void;
};

/** A studio has few games, so all of them are read. */
export const ALL_GAMES = readAll((query) => read('/v1/games', { params: { query } }));

/** Its value is a game's reference. */
export function GamePicker({ value, onChange, ...select }: PickerProps<string>): ReactNode {
  const { data: games = [], error, isPending } = useQuery(ALL_GAMES);
  const isShared = (name: string): boolean => games.filter((game) => game.name === name).length > 1;
  return (
    <Select
      label="Game"
      searchable
      allowDeselect={false}
      nothingFoundMessage={error?.message ?? (isPending ? 'Loading…' : 'No such game')}
      {...select}
      data={games.map(({ reference, name }) => ({
        value: reference,
        label: isShared(name) ? `${name} (${reference})` : name,
      }))}
      value={value?.toUpperCase() || null}
      onChange={(reference) => onChange(reference)}
    />
  );
}

/** Its value is a player's id. It searches on the server. */
export function PlayerPicker({ value, onChange, ...select }: PickerProps<number>): ReactNode {
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed.trim(), 250);
  const { data: chosen } = useQuery({
    ...read('/v1/players/{id}', { params: { path: { id: value ?? 0 } } }),
    enabled: Boolean(value),
  });
  const found = useQuery({
    ...read('/v1/players', { params: { query: { find: search, limit: 10 } } }),
    enabled: search !== '' && search !== chosen?.username,
    placeholderData: keepPreviousData,
  });
  const players = [...(search ? (found.data?.items ?? []) : []), ...(chosen ? [chosen] : [])];
  const names = new Map(players.map(({ id, username }) => [String(id), username ?? `Player ${id}`]));
  return (
    <Select
      label="Player"
      placeholder="Name, email or id"
      searchable
      clearable
      clearButtonProps={{ 'aria-label': 'Clear the player' }}
      nothingFoundMessage={found.error?.message ?? (search && found.isSuccess ? 'No such player' : undefined)}
      {...select}
      data={[...names].map(([value, label]) => ({ value, label }))}
      filter={({ options }) => options}
      onSearchChange={setTyped}
      value={value ? String(value) : null}
      onChange={(id) => onChange(id ? Number(id) : null)}
    />
  );
}
