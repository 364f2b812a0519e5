import { Group, Text, ThemeIcon } from '@mantine/core';
import { IconDeviceGamepad2 } from '@tabler/icons-react';
import type { ReactNode } from 'react';

export function Brand(): ReactNode {
  return (
    <Group gap="xs" wrap="nowrap">
      <ThemeIcon size={28}>
        <IconDeviceGamepad2 size={18} aria-hidden />
      </ThemeIcon>
      <Text fw={650} size="md">
        GameOn
      </Text>
    </Group>
  );
}
