/** Links are kept for ever, so the page reads every version that was ever written. */
export const LINK_VERSION = 2;

/** The tag in the page's head that says what it opens with when its address does not. */
export const OPENING_TAG = '<meta name="opening" content="">';

/** Boards as `writeBoard` writes them, which is how every result of the library begins. */
interface Linked {
  readonly start: string;
  readonly goal: string;
  readonly rules?: readonly string[];
}

/** A teacher's own problem for the page's checker: its goal, and the most moves that count. */
export interface Homework {
  readonly problem: string;
  readonly limit: number;
}

/**
 * The part of the page's address after the `#`. Fields without a value are left out. The version comes last, so that a
 * link that is cut short never passes for whole.
 */
export function writePageLink({ start, goal, rules }: Linked, more: Record<string, string | number> = {}): string {
  return Object.entries({ start, goal, rules: rules?.join(","), ...more, v: LINK_VERSION })
    .flatMap(([name, value]) => (value ? [`${name}=${String(value).replaceAll("#", "%23")}`] : []))
    .join("&");
}

/** A copy of the page that opens with a link's game. A system's opener may drop the `#` of a file's address. */
export function pageOpeningWith(page: string, link: string): string {
  return page.replace(OPENING_TAG, OPENING_TAG.replace('""', `"${link.replaceAll("&", "&amp;")}"`));
}
