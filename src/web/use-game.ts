import { useEffect, useState } from "preact/hooks";
import { readProblem } from "../notation/problem.js";
import { readAddress, writeAddress } from "./address.js";
import { type Game, newGame } from "./game.js";

interface Opened {
  game: Game;
  isLinkDamaged: boolean;
}

function openAddress(): Opened {
  const fragment = location.hash.slice(1);
  const game = fragment === "" ? undefined : readAddress(fragment);
  return {
    game: game ?? newGame(readProblem(undefined, { puzzle: "classic" })),
    isLinkDamaged: fragment !== "" && !game,
  };
}

/** The game, kept in step with the page's address. A damaged address stays as it is until the game changes. */
export function useGame(): Opened & { setGame: (game: Game) => void } {
  const [opened, setOpened] = useState(openAddress);
  useEffect(() => {
    const reopen = (): void => setOpened(openAddress());
    addEventListener("hashchange", reopen);
    return () => removeEventListener("hashchange", reopen);
  }, []);

  function setGame(game: Game): void {
    setOpened({ game, isLinkDamaged: false });
    // Another problem is a new entry in the history, so that Back returns to the game before it.
    history[game.start === opened.game.start ? "replaceState" : "pushState"](null, "", `#${writeAddress(game)}`);
  }
  return { ...opened, setGame };
}
