import type { ProblemTable } from '../../shared/http/problem.ts';

export const resourceProblems = {
  resource_not_found: { status: 404, detail: 'This game has no resource {}.' },
  resource_exists: { status: 412, detail: 'This game already has a resource {}.' },
  resource_in_use: {
    status: 409,
    detail: "The game's {} needs this resource as it is. Change or delete that first.",
  },
  counter_only_rises: { status: 409, detail: '{} is a counter, which only rises.' },
} as const satisfies ProblemTable;
