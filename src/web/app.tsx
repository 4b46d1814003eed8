import { mdiChessKnight, mdiCircleHalfFull } from "@mdi/js";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Problem } from "../puzzle/puzzle.js";
import { Icon } from "./controls.js";
import { useAnalysis } from "./engine/use-analysis.js";
import { newGame, positionOf } from "./game.js";
import { BoardsView, EMPTY_WORKBENCH } from "./panels/boards-view.js";
import { LearnView } from "./panels/learn-view.js";
import { PlayView } from "./panels/play-view.js";
import { browserLanguage, LANGUAGES, TEXTS, TextContext } from "./text/use-text.js";
import { useGame } from "./use-game.js";
import { usePreference } from "./use-preference.js";

const VIEWS = ["play", "boards", "learn"] as const;

export function App(): JSX.Element {
  const [language, setLanguage] = usePreference("language", LANGUAGES, browserLanguage());
  const [theme, setTheme] = usePreference("theme", ["light", "dark"], "system" as string);
  const isDark = theme === "system" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
  const otherLanguage = language === "en" ? "zh-CN" : "en";
  const text = TEXTS[language];
  useLayoutEffect(() => {
    document.title = text.title;
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);

  const [view, setView] = useState<(typeof VIEWS)[number]>("play");
  const [workbench, setWorkbench] = useState(EMPTY_WORKBENCH);
  const { game, setGame, isLinkDamaged } = useGame();
  const { puzzle } = game;
  const position = useMemo(() => positionOf(game), [game]);
  const { analysis, census } = useAnalysis(game, position);
  const navigation = useRef<HTMLElement>(null);

  function open(problem: Problem): void {
    setGame(newGame(problem));
    setView("play");
    // The button that was pressed is about to go, and the focus must not go with it.
    navigation.current?.querySelector("button")?.focus();
  }

  return (
    <TextContext.Provider value={text}>
      <header>
        <h1>
          <Icon path={mdiChessKnight} />
          {text.title}
        </h1>
        <nav ref={navigation}>
          {VIEWS.map((name) => (
            <button key={name} type="button" aria-current={name === view} onClick={() => setView(name)}>
              {text.tabs[name]}
            </button>
          ))}
        </nav>
        <button type="button" class="button quiet" lang={otherLanguage} onClick={() => setLanguage(otherLanguage)}>
          {text.otherLanguage}
        </button>
        <button
          type="button"
          class="button compact quiet"
          aria-label={text.darkTheme}
          aria-pressed={isDark}
          onClick={() => setTheme(isDark ? "light" : "dark")}
        >
          <Icon path={mdiCircleHalfFull} />
        </button>
      </header>
      <main>
        {isLinkDamaged && (
          <p class="notice banner" role="alert">
            {text.damagedLink}
          </p>
        )}
        {view === "play" && <PlayView game={game} position={position} analysis={analysis} setGame={setGame} />}
        {view === "boards" && (
          <BoardsView
            current={{ puzzle, start: position }}
            workbench={workbench}
            setWorkbench={setWorkbench}
            onProblem={open}
          />
        )}
        {view === "learn" && <LearnView puzzle={puzzle} position={position} analysis={analysis} census={census} />}
      </main>
    </TextContext.Provider>
  );
}
