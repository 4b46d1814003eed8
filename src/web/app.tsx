import { mdiChessKnight, mdiCircleHalfFull, mdiLinkVariant } from "@mdi/js";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { en, zh } from "../messages/page/common.js";
import { isSamePosition } from "../puzzle/position.js";
import type { Problem } from "../puzzle/puzzle.js";
import type { Place, Screen } from "./address.js";
import { BoardsScreen } from "./boards/boards-screen.js";
import { CopyButton, Icon, Tabs } from "./controls.js";
import { type Game, newGame, problemsOf } from "./game.js";
import { LearnScreen } from "./learn/learn-screen.js";
import { PlayScreen } from "./play/play-screen.js";
import { usePreference } from "./storage.js";
import { linkTo, type Navigation, usePlace } from "./use-place.js";
import { useDarkTheme } from "./use-theme.js";
import { browserLanguage, LANGUAGE_TAGS, LanguageContext } from "./use-words.js";

const TABS = ["play", "puzzles", "learn"] as const;

export function App(): JSX.Element {
  const [tag, setTag] = usePreference("language", Object.values(LANGUAGE_TAGS), LANGUAGE_TAGS[browserLanguage()]);
  const language = tag === LANGUAGE_TAGS.zh ? "zh" : "en";
  const otherLanguage = language === "en" ? "zh" : "en";
  const [say, sayOtherwise] = language === "en" ? [en, zh] : [zh, en];
  useLayoutEffect(() => {
    document.title = say.title;
    document.documentElement.lang = tag;
  }, [language]);

  const [isDark, setDark] = useDarkTheme();
  const navigation = usePlace();
  const { place, isLinkDamaged, visit } = navigation;
  const tab = TABS.find((name) => name === place.screen) ?? "puzzles";

  return (
    <LanguageContext.Provider value={language}>
      <header>
        <h1>
          <Icon path={mdiChessKnight} />
          <span>{say.title}</span>
        </h1>
        <Tabs
          label={say.screens}
          tabs={TABS}
          current={tab}
          labelOf={(name) => say.tabs[name]}
          onChoose={(screen) => visit({ ...place, screen })}
        />
        {/* What is pasted or drawn is not in the address, and the editor offers a link of its own. */}
        {place.screen !== "paste" && place.screen !== "editor" && (
          <CopyButton icon={mdiLinkVariant} label={say.copyLink} text={() => linkTo(place)} />
        )}
        <button
          type="button"
          class="button"
          lang={LANGUAGE_TAGS[otherLanguage]}
          onClick={() => setTag(LANGUAGE_TAGS[otherLanguage])}
        >
          {sayOtherwise.languageName}
        </button>
        <button
          type="button"
          class="button compact"
          aria-label={say.darkTheme}
          aria-pressed={isDark}
          onClick={() => setDark(!isDark)}
        >
          <Icon path={mdiCircleHalfFull} />
        </button>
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
  const { screen, game, lesson } = place;
  const problems = useMemo(() => problemsOf(game), [game]);
  const current = problems[problems.length - 1];
  // The lesson is about the position on the board, so it begins again when that changes.
  const playing = (next: Game): Place => ({ screen: "play", game: next, lesson: { ...lesson, step: 0 } });
  const open = (problem: Problem, moves?: readonly string[]): void => visit(playing(newGame(problem, moves)));

  if (screen === "play") {
    return (
      <PlayScreen
        game={game}
        problems={problems}
        setGame={(next) => amend(playing(next))}
        visitGame={(next) => visit(playing(next))}
        onOpen={open}
      />
    );
  }
  if (screen === "learn") {
    // A game that is won leaves nothing to search for, so its lesson is about its start.
    const problem = isSamePosition(current.start, game.puzzle.goal) ? problems[0] : current;
    return <LearnScreen problem={problem} lesson={lesson} setLesson={(next) => amend({ ...place, lesson: next })} />;
  }
  const show = (next: Screen): void => visit({ ...place, screen: next });
  return <BoardsScreen screen={screen} current={current} onScreen={show} onOpen={open} />;
}
