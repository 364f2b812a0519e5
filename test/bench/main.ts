// `npm run bench` runs every benchmark, and `npm run bench -- domino` just those named.
const BENCHMARKS = {
  'bad-input': async () => (await import('./bad-input.ts')).benchBadInput(),
  domino: async () => (await import('./domino.ts')).benchDomino(),
  leaderboard: async () => (await import('./leaderboard.ts')).benchLeaderboard(),
  matchmaking: async () => (await import('./matchmaking.ts')).benchMatchmaking(),
  'matchmaking-teams': async () => (await import('./matchmaking-teams.ts')).benchTeams(),
  quiet: async () => (await import('./quiet.ts')).benchQuiet(),
  'rpg-balance': async () => (await import('./rpg-balance.ts')).benchBalance(),
  'rpg-map': async () => (await import('./rpg-map.ts')).benchMap(),
  scale: async () => (await import('./scale/main.ts')).benchScale(),
  throughput: async () => (await import('./throughput/throughput.ts')).benchThroughput(),
  nakama: async () => (await import('./throughput/throughput.ts')).benchNakama(),
  memory: async () => (await import('./throughput/memory.ts')).benchMemory(),
  'start-up': async () => (await import('./start-up/measure.ts')).benchStartUp(),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS)}`);
for (const name of names) await BENCHMARKS[name]();
