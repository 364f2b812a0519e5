import type { ProblemTable } from '../../shared/http/problem.ts';

export const offerProblems = {
  offer_not_found: { status: 404, detail: 'This game has no offer {}.' },
  offer_exists: { status: 412, detail: 'This game already has an offer {}.' },
  offer_not_open: { status: 409, detail: 'The offer {} has ended, or has not yet started.' },
  offer_limit_reached: {
    status: 409,
    detail: 'The player has taken the offer {} as often as its limit allows.',
  },
} as const satisfies ProblemTable;
