export const LANGUAGES = ["en", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];

/** A module of this folder. It exports `en`, and `zh` with the type of `en`, so a missing translation is a type error. */
export type Translated<Words> = Readonly<Record<Language, Words>>;

/** A sentence before it is worded: the name of one of a module's functions as `code`, beside the values that it takes. */
export type TypedSentence<Words> = {
  [Code in keyof Words]: Words[Code] extends (values: infer Values) => string ? { code: Code } & Values : never;
}[keyof Words];

export function inWords<Words>(sentence: TypedSentence<Words>, words: Words): string {
  return (words[sentence.code] as (values: unknown) => string)(sentence);
}

/** "1 move", "2 moves". */
export function counted(count: number | bigint, noun: string): string {
  return `${grouped(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

/** "67,603,900". `toLocaleString` would first spend milliseconds on loading its locale. */
export function grouped(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "a, b and c". */
export function listed(items: readonly (string | number)[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/** Spells out whatever a terminal would obey or hide. Line ends and tabs stay. */
export function harmless(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\p{Cf}\p{Zl}\p{Zp}]/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    return code < 256 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\u{${code.toString(16)}}`;
  });
}
