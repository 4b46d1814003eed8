import { useEffect, useState } from "preact/hooks";
import { type Place, placeOf, readAddress, writeAddress } from "./address.js";
import { CLASSIC } from "./game.js";
import { load, save } from "./storage.js";

/** Safari throws at the hundredth change of address in 30 seconds, so the address may lag by this much. */
const PAUSE_MILLISECONDS = 400;

let overdue: string | undefined;
let pause: ReturnType<typeof setTimeout> | undefined;

export interface Navigation {
  place: Place;
  isLinkDamaged: boolean;
  /** Goes somewhere that Back returns from. */
  visit(place: Place): void;
  /** Changes the present entry of the history. */
  amend(place: Place): void;
}

/** The place, kept in step with the page's address. A damaged address stays as it is until the place changes. */
export function usePlace(): Navigation {
  const [opened, setOpened] = useState(() => open(firstFragment()));
  useEffect(() => {
    function reopen(): void {
      overdue = undefined;
      setOpened(open(location.hash));
    }
    // `hashchange` comes later, and by then an overdue address could have overwritten the new one.
    addEventListener("popstate", reopen);
    return () => removeEventListener("popstate", reopen);
  }, []);

  function show(place: Place): string {
    setOpened({ place, isLinkDamaged: false });
    return remember(`#${writeAddress(place)}`);
  }
  return {
    ...opened,
    visit(place) {
      writeOverdue();
      history.pushState(null, "", show(place));
      scrollTo(0, 0);
    },
    amend(place) {
      overdue = show(place);
      if (!pause) writeOverdue();
    },
  };
}

export function linkTo(place: Place): string {
  return new URL(`#${writeAddress(place)}`, location.href).href;
}

/** A reload asks for the address, which may lag. What the tab remembers never does. */
function firstFragment(): string {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (navigation?.type === "reload") overdue = load("address", "sessionStorage");
  writeOverdue();
  return location.hash;
}

function remember(fragment: string): string {
  save("address", fragment, "sessionStorage");
  return fragment;
}

function open(fragment: string): Pick<Navigation, "place" | "isLinkDamaged"> {
  const opening = document.querySelector<HTMLMetaElement>("meta[name=opening]")?.content ?? "";
  const link = remember(fragment).slice(1) || opening;
  const place = readAddress(link);
  // A teacher's page sets their problem, whichever link it is opened with.
  const homework = place?.homework ?? readAddress(opening)?.homework;
  return { place: { ...(place ?? placeOf(CLASSIC)), homework }, isLinkDamaged: link !== "" && !place };
}

function writeOverdue(): void {
  clearTimeout(pause);
  if (overdue) history.replaceState(null, "", overdue);
  pause = overdue ? setTimeout(writeOverdue, PAUSE_MILLISECONDS) : undefined;
  overdue = undefined;
}
