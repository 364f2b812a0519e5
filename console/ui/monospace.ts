/** For the `styles` of an input that holds code or a secret. */
export const MONOSPACE = { input: { fontFamily: 'var(--mantine-font-family-monospace)' } };
