import { useLocation, useNavigate, useParams } from '@tanstack/react-router';

type Values = Readonly<Record<string, string | undefined>>;
type Change = (
  changes: Readonly<Record<string, string | null | undefined>>,
  options?: { readonly replace?: boolean },
) => Promise<void>;

/** The address's query, and a way to change some of it. A change of filter sends every list back to its first page. */
export function useAddress(): [Values, Change] {
  const search = useLocation({ select: ({ searchStr }) => searchStr });
  const navigate = useNavigate();
  const isCursor = (name: string): boolean => /cursor$/i.test(name);
  const change: Change = (changes, { replace = false } = {}) => {
    const isPaging = Object.keys(changes).every(isCursor);
    const kept = [...new URLSearchParams(location.search)].filter(([name]) => isPaging || !isCursor(name));
    return navigate({
      to: '.',
      search: { ...Object.fromEntries(kept), ...changes },
      replace,
      resetScroll: false,
    });
  };
  return [Object.fromEntries([...new URLSearchParams(search)].filter(([, value]) => value)), change];
}

/** What stands for `$name` in the screen's path. */
export function usePathPart(name: string): string {
  const parts: Values = useParams({ strict: false });
  return parts[name] ?? '';
}

/** Narrows text from the address to one of a filter's values. */
export function oneOf<const Value extends string>(
  values: readonly Value[],
  text: string | null | undefined,
): Value | undefined {
  return values.find((value) => value === text);
}
