import { isDamaged } from "../../../worker/kit/encoding.ts";
import { entries } from "../../games/index.ts";
import { api } from "../api.ts";
import { today } from "../calendar.ts";
import { loadResultCard } from "../controls/controls.tsx";
import type { Entry, Screen } from "../game.ts";
import { loadMessages } from "../language.ts";
import { allSaves } from "../saves/saves.ts";
import { loadGame, openPuzzle } from "../session/open.ts";
import { ProblemScreen } from "./problem.tsx";
import { PuzzleScreen } from "./puzzle.tsx";

async function home(): Promise<Screen> {
  const [{ HomeScreen }, daily] = await Promise.all([import("./home.tsx"), api.daily({ date: today.peek() })]);
  return { content: <HomeScreen daily={daily} /> };
}

async function archive(): Promise<Screen> {
  const { ArchiveScreen, loadBests } = await import("./archive.tsx");
  const saves = allSaves();
  return { content: <ArchiveScreen saves={saves} bests={await loadBests(saves)} /> };
}

async function puzzle(entry: Entry, parameters: URLSearchParams): Promise<Screen> {
  const solution = parameters.get("show") === "solution" && (await loadGame(entry)).showsSolution === true;
  if (solution || parameters.get("moves")) {
    return (await import("./replay.tsx")).replayScreen(entry, parameters);
  }
  const [session, autosave] = await openPuzzle(entry, parameters);
  if (session.status !== "playing") await Promise.all([loadResultCard(session), session.game.loadEnding?.()]);
  return { content: <PuzzleScreen session={session} autosave={autosave} />, link: session.link };
}

async function route(entry: Entry | undefined, path: string, parameters: URLSearchParams): Promise<Screen> {
  if (path === "/") return home();
  if (path === "/archive") return archive();
  if (entry && path === `/${entry.id}`) return puzzle(entry, parameters);
  const [, load] = Object.entries(entry?.screens ?? {}).find(([name]) => path === `/${entry?.id}/${name}`) ?? [];
  return entry && load ? load(parameters, entry) : { content: <ProblemScreen entry={entry} /> };
}

/** The screen for an address, with all that it needs, so that it appears whole and nothing shifts. */
export async function resolveScreen({ pathname, search, searchParams }: URL): Promise<Screen> {
  const path = pathname.replace(/(.)\/$/, "$1");
  const entry = entries.find(({ id }) => id === path.split("/")[1]);
  void loadMessages();
  try {
    if (isDamaged(search.match(/[?&]seed=[^&]*/)?.[0] ?? ""))
      return { content: <ProblemScreen entry={entry} isCutShort /> };
    return await route(entry, path, searchParams);
  } catch (error) {
    const wordings = await Promise.all([
      import("../language/later-messages.ts").then(({ words }) => words).catch(() => undefined),
      entry
        ?.load()
        .then(({ game }) => game.messages)
        .catch(() => undefined),
    ]);
    return { content: <ProblemScreen error={error} entry={entry} wordings={wordings} /> };
  } finally {
    await loadMessages();
  }
}
