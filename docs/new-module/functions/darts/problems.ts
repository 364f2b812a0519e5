import { type ProblemTable, problemsOf } from '../shared/http/problem.ts';

export const dartsProblems = {
  throw_not_found: { status: 404, detail: 'There is no throw {}.' },
  round_played: { status: 409, detail: 'This round has its throw.', constraints: ['throws_one_per_round'] },
} as const satisfies ProblemTable;

export type DartsCode = keyof typeof dartsProblems;

export const problem = problemsOf(dartsProblems);
