/** Saves a file. Anything but a Blob is saved as JSON. */
export function download(fileName: string, content: unknown): void {
  // With a type of its own, a player's save could be opened as a page of this site.
  const blob = new Blob([content instanceof Blob ? content : JSON.stringify(content, null, 2)], {
    type: 'application/octet-stream',
  });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
