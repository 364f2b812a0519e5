import type { ProblemTable } from '../../shared/http/problem.ts';

export const providerProblems = {
  invalid_proof: { status: 401, detail: 'The proof was not accepted: {}.' },
  provider_not_found: {
    status: 404,
    detail: 'No provider of this name is turned on. GET /v1/providers lists them.',
  },
  provider_exists: { status: 412, detail: 'A provider named {} is already turned on.' },
  provider_in_use: {
    status: 409,
    detail: 'Players have identities with this provider, so its kind and issuer are fixed. Use another name.',
  },
  provider_unavailable: {
    status: 503,
    detail: 'The provider could not check the proof, and nothing was changed. Try again in {} s.',
  },
} as const satisfies ProblemTable;
