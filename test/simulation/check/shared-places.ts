import { sum } from './compare.ts';

/**
 * Plackett-Luce for players who play alone, as a model for openskill. Places are drawn one by one, from the first.
 * Players who tie take each of their places with equal chance, and whoever took one counts as of mean strength.
 */
export function sharedPlaces(teams, { rank: ranks }) {
  const spread = Math.sqrt(sum(teams.map(([{ sigma }]) => sigma ** 2 + (25 / 6) ** 2)));
  const strengths = teams.map(([{ mu }]) => Math.exp(mu / spread));
  const places = ranks.toSorted((a, b) => a - b);

  return teams.map(([{ mu, sigma }], own) => {
    let [surprise, information] = [1, 0];
    for (const [place, rank] of places.entries()) {
      if (rank > ranks[own]) break;
      const isOwn = rank === ranks[own];
      const [tied, taken] = [places.filter((each) => each === rank).length, place - places.indexOf(rank)];
      const rivals = strengths.filter((_, other) => other !== own && ranks[other] === rank);
      const below = strengths.filter((_, other) => other !== own && ranks[other] > rank);
      const rivalsLeft = rivals.length > 0 ? sum(rivals) * (1 - taken / rivals.length) : 0;
      const chance = strengths[own] / (strengths[own] + rivalsLeft + sum(below));
      const isStillIn = isOwn ? 1 - taken / tied : 1;
      surprise -= isStillIn * chance;
      information += isStillIn * chance * (1 - chance);
    }
    const kept = Math.max(1 - (sigma / spread) ** 3 * information, 0.0001);
    return [{ mu: mu + (sigma ** 2 / spread) * surprise, sigma: sigma * Math.sqrt(kept) }];
  });
}
