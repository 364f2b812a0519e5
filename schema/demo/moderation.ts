// What a moderator finds waiting. The names are those of schema/demo/platform.ts.

/** `message` is a conversation's place in DEMO_CONVERSATIONS and a line's place in that, both from 1. */
export const DEMO_REPORTS = [
  {
    by: 'PixelOtter',
    about: 'lag_spike',
    reason: 'Blames the router, then wins every round',
    message: [1, 2],
  },
  { by: 'KoalaCombo', about: 'monsoon99', reason: 'Insults the team after a loss', message: [3, 3] },
  { by: 'Maple Dash', about: 'quiet-llama', reason: 'Sells coins and asks for passwords', message: [3, 5] },
] as const;

export const DEMO_MUTE = { username: 'quiet-llama', reason: 'Advertising in chat', days: 7 };
