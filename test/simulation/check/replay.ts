import { rate, rating } from 'openskill';
import { RATED } from '../play/fixtures.ts';
import { sharedPlaces } from './shared-places.ts';

export const finished = (history) =>
  history.matches.filter(({ state, isPrivate }) => state === 'finished' && !isPrivate);

function replayRatings(history): Map<string, number> {
  const skills = new Map();
  const rated = finished(history).filter(
    ({ game, scores }) => game === RATED && Object.keys(scores).length > 1,
  );
  for (const { scores, endedAt } of rated.sort((a, b) => Date.parse(a.endedAt) - Date.parse(b.endedAt))) {
    const ids = Object.keys(scores);
    const teams = ids.map((id) => [skills.get(id) ?? rating()]);
    for (const [seat, [skill]] of rate(teams, {
      // The release rates a tie as openskill does.
      ...(Date.parse(endedAt) >= history.releaseReplacedAt && { model: sharedPlaces }),
      score: ids.map((id) => scores[id] ?? -1),
    }).entries()) {
      skills.set(ids[seat], skill);
    }
  }
  return new Map([...skills].map(([id, { mu, sigma }]) => [id, Math.round(1000 + 40 * (mu - 3 * sigma))]));
}

/** One for each player and game with a finished match. `everScored` includes the matches that were voided. */
export function standingsOf(history) {
  const ratings = replayRatings(history);
  const standings = new Map();
  for (const { game, scores, isVoid } of finished(history)) {
    for (const [id, score] of Object.entries(scores)) {
      const key = `${game} ${id}`;
      const rated = (game === RATED ? ratings.get(id) : null) ?? null;
      const blank = { key, game, playerId: Number(id), matches: 0, points: 0, best: null, everScored: 0 };
      const standing = standings.get(key) ?? { ...blank, rating: rated };
      standings.set(key, standing);
      standing.everScored += score ?? 0;
      if (isVoid) continue;
      standing.matches += 1;
      standing.points += score ?? 0;
      if (score !== null) standing.best = Math.max(score, standing.best ?? score);
    }
  }
  return [...standings.values()];
}
