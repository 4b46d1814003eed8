import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { usePreference } from "./storage.js";

/** Whether the page is dark. It follows the system until the user chooses. */
export function useDarkTheme(): [boolean, (isDark: boolean) => void] {
  const [system] = useState(() => matchMedia("(prefers-color-scheme: dark)"));
  const [isSystemDark, setSystemDark] = useState(system.matches);
  useEffect(() => {
    const follow = (): void => setSystemDark(system.matches);
    system.addEventListener("change", follow);
    return () => system.removeEventListener("change", follow);
  }, []);

  const [theme, setTheme] = usePreference("theme", ["light", "dark"], isSystemDark ? "dark" : "light");
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return [theme === "dark", (isDark) => setTheme(isDark ? "dark" : "light")];
}
