import {
  CROWD_DAYS,
  CROWD_REGIONS,
  CROWD_SIZE,
  type CrowdGame,
  HANDLE_ENDS,
  HANDLE_STARTS,
} from '../../schema/demo/crowd.ts';
import { DEMO_GAMES } from '../../schema/demo/platform.ts';
import { DAY_MS } from '../shared/http/dates.ts';

interface CrowdPlayer {
  readonly username: string;
  readonly region: string;
  readonly currency: string;
  /** From 0, the first day of the history. */
  readonly joinDay: number;
}

interface Visit {
  readonly player: CrowdPlayer;
  readonly day: number;
}

type Random = () => number;

const TODAY = CROWD_DAYS - 1;
const LARGEST_MATCH = 4;

/** The Park–Miller generator: the same numbers, from 0 up to 1, on every run. */
function seeded(seed: number): Random {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** Exactly `count` items, evenly spaced and in order. */
function spread<Item>(items: readonly Item[], count: number): Item[] {
  const reached = (index: number): number => Math.ceil((index * count) / items.length);
  return items.flatMap((item, index) =>
    Array.from({ length: reached(index + 1) - reached(index) }, () => item),
  );
}

/** Two months of play that end at `now`. */
export class CrowdHistory {
  readonly players: readonly CrowdPlayer[];
  readonly #now: number;
  readonly #random = seeded(20_260_314);

  constructor(now: number) {
    this.#now = now;
    // Three times as many join at the end as at the start.
    const arrivals = Array.from({ length: CROWD_DAYS }, (_, day) => {
      const weight = (1 + (2 * day) / TODAY) * this.#bustle(day) * (0.8 + 0.4 * this.#random());
      return Array.from({ length: Math.round(10 * weight) }, () => day);
    });
    const [starts, ends] = [HANDLE_STARTS.split(' '), HANDLE_ENDS.split(' ')];
    this.players = spread(arrivals.flat(), CROWD_SIZE).map((joinDay, index) => {
      const [round, place] = [Math.floor(index / starts.length), index % starts.length];
      const words = [starts[place], ends[(7 * place + round) % ends.length]];
      const styles = [
        words.join(''),
        words.join('_').toLowerCase(),
        `${words.join('')}${(index * 37) % 100}`,
      ];
      const home = CROWD_REGIONS[index % CROWD_REGIONS.length] ?? CROWD_REGIONS[0];
      return { username: styles[index % styles.length] ?? '', joinDay, ...home };
    });
  }

  /** The time at `share` of a day, or of as much of today as has passed. */
  timeOf(day: number, share: number): Date {
    const start = (Math.floor(this.#now / DAY_MS) - TODAY + day) * DAY_MS;
    return new Date(start + share * Math.min(DAY_MS, this.#now - start));
  }

  of(game: CrowdGame) {
    const players = spread(this.players, game.players);
    const visits = players.flatMap((player) => this.#visitsOf(player, this.#random() < game.regulars));
    return {
      visits: visits.map(({ player, day }) => ({ username: player.username, at: this.timeOf(day, 0.5) })),
      matches: this.#matchesOf(game, visits),
      purchases: spread(players, game.buyers).map(({ username, currency, joinDay }) => ({
        username,
        currency,
        price: game.prices[currency],
        at: this.timeOf(joinDay, 0.2),
      })),
    };
  }

  #bustle(day: number): number {
    return [1.4, 1, 1, 1, 1, 1.15, 1.5][this.timeOf(day, 0).getUTCDay()] ?? 1;
  }

  /** About four in ten come back the next day. After that a regular fades slowly, and anyone else quickly. */
  #visitsOf(player: CrowdPlayer, isRegular: boolean): Visit[] {
    const visits = [{ player, day: player.joinDay }];
    for (let day = player.joinDay + 1; day <= TODAY; day++) {
      const age = day - player.joinDay;
      const chance = isRegular ? 0.65 * age ** -0.1 : 0.3 * age ** -1.4;
      if (this.#random() < chance * this.#bustle(day)) visits.push({ player, day });
    }
    return visits;
  }

  #matchesOf({ reference, matches }: CrowdGame, visits: readonly Visit[]) {
    const { kind, typicalScore = 0 } = DEMO_GAMES.find((game) => game.reference === reference) ?? {};
    const tables = kind === 'single' ? visits.map((visit) => [visit]) : tablesOf(visits);
    return spread(tables, matches)
      .map((seated) => ({
        kind,
        region: seated[0]?.player.region,
        at: this.timeOf(seated[0]?.day ?? 0, 0.3 + 0.7 * this.#random()),
        minutes: 5 + Math.round(15 * this.#random()),
        seats: seated.map(({ player: { username } }) => ({
          username,
          score: Math.round(typicalScore * (0.3 + 0.7 * this.#random())),
        })),
      }))
      .sort((a, b) => Number(a.at) - Number(b.at));
  }
}

/** Groups of two or more who are in one region on one day. */
function tablesOf(visits: readonly Visit[]): Visit[][] {
  const open = new Map<string, Visit[]>();
  const tables: Visit[][] = [];
  for (const visit of visits) {
    const place = `${visit.day} ${visit.player.region}`;
    const table = open.get(place);
    // Some tables fill up, and some start with two.
    if (table && table.length < 2 + (tables.indexOf(table) % (LARGEST_MATCH - 1))) table.push(visit);
    else {
      const fresh = [visit];
      open.set(place, fresh);
      tables.push(fresh);
    }
  }
  return tables.filter(({ length }) => length > 1);
}
