import type { JSX } from "preact";
import { puzzles } from "../../index.js";
import { stateOf } from "../../library/moves.js";
import * as words from "../../messages/page/boards.js";
import * as puzzleWords from "../../messages/puzzles.js";
import type { Homework } from "../../notation/page-link.js";
import { BOARD_SCREENS } from "../address.js";
import { Thumbnail } from "../board/board-view.js";
import { Tabs } from "../controls.js";
import { ask, type Game, type Problem, questionOf } from "../game.js";
import { useWords } from "../use-words.js";
import { Checker } from "./checker.js";
import { useDrawing } from "./drawing.js";
import { Editor } from "./editor.js";
import { Paste } from "./paste.js";

type BoardScreen = (typeof BOARD_SCREENS)[number];

interface Props {
  screen: BoardScreen;
  game: Game;
  homework: Homework | undefined;
  onScreen: (screen: BoardScreen) => void;
  onOpen: (problem: Problem, moves?: readonly string[]) => void;
}

export function BoardsScreen({ screen, game, homework, onScreen, onOpen }: Props): JSX.Element {
  const [say, titles] = [useWords(words), useWords(puzzleWords)];
  const current = { start: ask(stateOf, questionOf(game)).board, goal: game.goal, rules: game.rules };
  const drawing = useDrawing(current);

  function edit(problem: Problem): void {
    drawing.change(problem);
    onScreen("editor");
  }

  return (
    <div class="card boards">
      <Tabs label={say.sources} choices={BOARD_SCREENS} names={say.tabs} chosen={screen} onChoose={onScreen} />
      {screen === "puzzles" && (
        <section class="gallery">
          {puzzles().map(({ name, start, goal }) => (
            <button key={name} type="button" onClick={() => onOpen({ start, goal, rules: [] })}>
              <Thumbnail board={start} />
              <b>{puzzleWords.titleOf(name, titles)}</b>
            </button>
          ))}
        </section>
      )}
      {screen === "paste" && <Paste open={current} onOpen={onOpen} onEdit={edit} />}
      {screen === "editor" && <Editor drawing={drawing} current={current} onOpen={onOpen} />}
      {screen === "checker" && <Checker homework={homework} onOpen={onOpen} />}
    </div>
  );
}
