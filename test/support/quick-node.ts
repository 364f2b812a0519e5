/**
 * Options for a Node process that runs PGlite briefly. Optimising its WebAssembly costs seconds of CPU, and wins little
 * back on queries as small as a test's.
 */
export const QUICK_NODE = ['--liftoff-only'];
