import '@mantine/core/styles.css';
import '@mantine/notifications/styles.css';
import './layout.css';
import '../ui/parts.css';
import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import { RouterProvider } from '@tanstack/react-router';
import { setNonce } from 'get-nonce';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from './api.ts';
import { router } from './router.tsx';
import { session } from './session.ts';
import { SignIn } from './sign-in.tsx';
import { useStore } from './store.ts';
import { readableColors, theme } from './theme.ts';
import { Waking } from './waking.tsx';

// The content security policy admits only style elements that carry this. Mantine writes some, and so does the
// library with which it stops the page scrolling behind a dialog.
const nonce = document.querySelector<HTMLElement>('[nonce]')?.nonce ?? '';
setNonce(nonce);

// What one key has read is not shown to the next.
session.subscribe(() => queryClient.clear());

function Console(): ReactNode {
  const { staff, notice } = useStore(session);
  return (
    <MantineProvider
      theme={theme}
      cssVariablesResolver={readableColors}
      defaultColorScheme="auto"
      getStyleNonce={() => nonce}
    >
      <QueryClientProvider client={queryClient}>
        {/* Signing in leaves the address alone, so a link leads where it pointed. */}
        {staff ? <RouterProvider router={router} /> : <SignIn notice={notice} />}
      </QueryClientProvider>
      <Waking />
      <Notifications limit={3} />
    </MantineProvider>
  );
}

createRoot(document.getElementById('console') ?? document.body).render(<Console />);
