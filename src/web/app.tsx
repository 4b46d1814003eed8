import { mdiChessKnight, mdiCircleHalfFull, mdiLinkVariant } from "@mdi/js";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { en, zh } from "../messages/page/common.js";
import type { Place } from "./address.js";
import { BoardsScreen } from "./boards/boards-screen.js";
import { Button, CopyButton, Icon, Tabs } from "./controls.js";
import { type Game, newGame } from "./game.js";
import { LearnScreen } from "./learn/learn-screen.js";
import { PlayScreen } from "./play/play-screen.js";
import { usePreference } from "./storage.js";
import { linkTo, type Navigation, usePlace } from "./use-place.js";
import { LanguageContext } from "./use-words.js";

const TABS = ["play", "puzzles", "learn"] as const;
const LANGUAGE_TAGS = ["en", "zh-CN"] as const;

export function App(): JSX.Element {
  const isChineseAsked = navigator.languages.find((tag) => /^(en|zh)\b/.test(tag))?.startsWith("zh");
  const [tag, setTag] = usePreference("language", LANGUAGE_TAGS, isChineseAsked ? "zh-CN" : "en");
  const [say, sayOtherwise, otherTag] = tag === "en" ? [en, zh, "zh-CN" as const] : [zh, en, "en" as const];
  const [theme, setTheme] = usePreference("theme", ["light", "dark"], useSystemTheme());
  useLayoutEffect(() => {
    document.title = say.title;
    document.documentElement.lang = tag;
    document.documentElement.dataset.theme = theme;
  }, [tag, theme]);

  const navigation = usePlace();
  const { place, isLinkDamaged, visit } = navigation;
  return (
    <LanguageContext.Provider value={tag === "en" ? "en" : "zh"}>
      <header>
        <h1>
          <Icon path={mdiChessKnight} />
          <span>{say.title}</span>
        </h1>
        <Tabs
          label={say.screens}
          choices={TABS}
          names={say.tabs}
          chosen={TABS.find((name) => name === place.screen) ?? "puzzles"}
          onChoose={(screen) => visit({ ...place, screen })}
        />
        {/* What is pasted or drawn is not in the address, and the editor offers a link of its own. */}
        {place.screen !== "paste" && place.screen !== "editor" && (
          <CopyButton icon={mdiLinkVariant} label={say.copyLink} text={() => linkTo(place)} />
        )}
        <Button lang={otherTag} label={sayOtherwise.languageName} onClick={() => setTag(otherTag)} />
        <Button
          look="compact"
          icon={mdiCircleHalfFull}
          label={say.darkTheme}
          isPressed={theme === "dark"}
          onClick={() => setTheme(theme === "dark" ? "light" : "dark")}
        />
      </header>
      <main>
        {isLinkDamaged && (
          <p class="notice" role="alert">
            {say.damagedLink}
          </p>
        )}
        <CurrentScreen {...navigation} />
      </main>
    </LanguageContext.Provider>
  );
}

function CurrentScreen({ place, visit, amend }: Navigation): JSX.Element {
  const { screen, game, lesson, homework } = place;
  // The lesson is about the position on the board, so it begins again when that changes.
  const playing = (next: Game): Place => ({ screen: "play", game: next, lesson: { ...lesson, step: 0 }, homework });

  if (screen === "play") {
    return <PlayScreen game={game} amend={(next) => amend(playing(next))} visit={(next) => visit(playing(next))} />;
  }
  if (screen === "learn") {
    return <LearnScreen game={game} lesson={lesson} setLesson={(next) => amend({ ...place, lesson: next })} />;
  }
  return (
    <BoardsScreen
      {...{ screen, game, homework }}
      onScreen={(next) => visit({ ...place, screen: next })}
      onOpen={(problem, moves) => visit(playing(newGame(problem, moves)))}
    />
  );
}

function useSystemTheme(): "light" | "dark" {
  const [query] = useState(() => matchMedia("(prefers-color-scheme: dark)"));
  const [isDark, setDark] = useState(query.matches);
  useEffect(() => query.addEventListener("change", () => setDark(query.matches)), []);
  return isDark ? "dark" : "light";
}
