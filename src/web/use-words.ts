import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Language, Translated } from "../messages/wording.js";

export const LanguageContext = createContext<Language>("en");

/** A module of `messages/` in the page's language. */
export function useWords<Words>(messages: Translated<Words>): Words {
  return messages[useContext(LanguageContext)];
}
