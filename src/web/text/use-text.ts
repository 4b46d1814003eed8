import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { CHINESE } from "./chinese.js";
import { ENGLISH, type Text } from "./english.js";

export const LANGUAGES = ["en", "zh-CN"] as const;
export type Language = (typeof LANGUAGES)[number];

export const TEXTS: Readonly<Record<Language, Text>> = { en: ENGLISH, "zh-CN": CHINESE };

export const TextContext = createContext(ENGLISH);

export function useText(): Text {
  return useContext(TextContext);
}

/** The first of our languages that the browser asks for. */
export function browserLanguage(): Language {
  return navigator.languages.find((tag) => /^(en|zh)\b/.test(tag))?.startsWith("zh") ? "zh-CN" : "en";
}
