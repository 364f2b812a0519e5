import type { Amounts } from '../../functions/platform/resources/amounts.ts';
import { pathKey, words, wrongUsage } from './values.ts';

/** Reads `coins=100, skin.red=1`, with commas or spaces between. */
export function readAmounts(text: string, name: string): Amounts {
  const amounts = new Map<string, number>();
  for (const pair of words(text.replace(/\s*=\s*/g, '='))) {
    const [, spelling, digits] = /^(.+)=([+-]?\d+)$/.exec(pair) ?? [];
    if (!spelling || !digits) {
      throw wrongUsage(`${name} must be resources with whole numbers, as in coins=1000, not "${pair}".`);
    }
    const key = pathKey(spelling, "A resource's key");
    if (amounts.has(key)) throw wrongUsage(`${name} must name ${key} only once.`);
    amounts.set(key, Number(digits));
  }
  return Object.fromEntries(amounts);
}

export function formatAmounts(amounts: Amounts): string {
  return Object.entries(amounts)
    .map((pair) => pair.join('='))
    .join(', ');
}
