import { TextInput, type TextInputProps } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useAddress } from './address.ts';
import { ChoiceField } from './choice.tsx';

type InputProps = TextInputProps & { readonly label: string };

export function SearchBox({ name = 'search', ...input }: InputProps): ReactNode {
  return (
    <AddressInput
      name={name}
      type="search"
      flex="1 1 16rem"
      leftSection={<IconSearch size={16} aria-hidden />}
      {...input}
    />
  );
}

export function DateFilter(input: InputProps & { readonly name: string }): ReactNode {
  // While 2026 is being typed, the field holds the years 2, 20 and 202.
  return (
    <AddressInput
      type="date"
      max="9999-12-31"
      isUnfinished={(date) => date !== '' && date < '1970'}
      {...input}
    />
  );
}

interface AddressProps {
  readonly name: string;
  isUnfinished?(text: string): boolean;
}

/** Its text is `name` in the address, once typing pauses. */
function AddressInput({ name, isUnfinished, ...input }: InputProps & AddressProps): ReactNode {
  const [address, change] = useAddress();
  const inAddress = address[name] ?? '';
  const [typed, setTyped] = useState<string>();
  const search = useDebouncedCallback(async (text: string) => {
    if (isUnfinished?.(text)) return;
    // Refining a search adds no step to the history.
    await change({ [name]: text }, { replace: inAddress !== '' });
    setTyped((latest) => (latest === text ? undefined : latest));
  }, 250);
  return (
    <TextInput
      autoComplete="off"
      {...input}
      value={typed ?? inAddress}
      onChange={({ currentTarget: { value } }) => {
        setTyped(value);
        search(value);
      }}
      onKeyDown={({ key }) => key === 'Enter' && search.flush()}
    />
  );
}

interface FilterProps {
  readonly name: string;
  readonly label: string;
  /** Labels by value. The value `''` is chosen when the address has none. */
  readonly options: Readonly<Record<string, string>>;
}

/** Its choice is `name` in the address. */
export function Filter({ name, label, options }: FilterProps): ReactNode {
  const [address, change] = useAddress();
  return (
    <ChoiceField
      label={label}
      options={options}
      value={address[name] ?? ''}
      onChange={({ currentTarget }) => change({ [name]: currentTarget.value })}
    />
  );
}
