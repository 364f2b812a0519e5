import type { ReactNode } from 'react';
import { Page } from '../ui/page.tsx';

export function Overview(): ReactNode {
  return <Page title="Overview" />;
}
