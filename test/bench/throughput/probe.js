// Loaded into the server under test, to tell the benchmark what only that process knows.
process.on('message', () => {
  const { rss } = process.memoryUsage();
  globalThis.gc();
  process.send({ ...process.memoryUsage(), rss });
});
// Also when the benchmark is killed. Unlike a signal, this lets Node write its CPU profile.
process.on('disconnect', () => process.exit());
