import { type CSSVariablesResolver, createTheme, darken } from '@mantine/core';

export const theme = createTheme({
  primaryColor: 'indigo',
  primaryShade: 8,
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  colors: {
    dark: [
      '#e4e5e9',
      '#c3c5cd',
      '#a0a3ae',
      '#747783',
      '#383a43',
      '#2c2e35',
      '#222329',
      '#191a1f',
      '#131418',
      '#0d0e11',
    ],
  },
  headings: {
    fontWeight: '600',
    sizes: { h1: { fontSize: '1.375rem' }, h2: { fontSize: '1rem' }, h3: { fontSize: '0.875rem' } },
  },
  components: {
    Text: { defaultProps: { size: 'sm' } },
    Badge: { defaultProps: { variant: 'light', radius: 'sm', tt: 'none', fw: 600 } },
    CloseButton: { defaultProps: { 'aria-label': 'Close' } },
    NumberInput: { defaultProps: { hideControls: true } },
  },
});

/** Mantine's own dimmed and coloured text has too little contrast for WCAG AA. */
export const readableColors: CSSVariablesResolver = ({ colors }) => ({
  variables: {},
  light: {
    '--mantine-color-dimmed': '#5c636e',
    '--mantine-color-placeholder': '#6b727c',
    '--mantine-color-error': colors.red[9],
    ...Object.fromEntries(
      Object.entries(colors).flatMap(([name, shades]) =>
        ['light-color', 'text'].map((use) => [`--mantine-color-${name}-${use}`, darken(shades[9], 0.32)]),
      ),
    ),
  },
  dark: {
    '--mantine-color-placeholder': colors.dark[2],
    '--mantine-color-error': colors.red[4],
    '--mantine-color-anchor': colors.indigo[3],
    // A row's buttons have no border, and would look like its text.
    '--mantine-color-indigo-light-color': colors.indigo[2],
  },
});
