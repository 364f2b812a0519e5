/** Rejects if `work` has not ended in time. The work itself goes on. */
export function failAfter<Result>(
  milliseconds: number,
  work: Promise<Result>,
  message = `Not done within ${milliseconds} ms`,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(message)), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
