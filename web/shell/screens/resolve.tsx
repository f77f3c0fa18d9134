import { hasDamagedSeed } from "../../../worker/kit/encoding.ts";
import { setDaily } from "../../../worker/kit/site.ts";
import { entries } from "../../games/index.ts";
import { refusalIn } from "../api.ts";
import { today } from "../calendar.ts";
import { loadResultCard } from "../controls/controls.tsx";
import type { GameEntry, Screen } from "../game.ts";
import { loadLocales } from "../language.ts";
import { load } from "../load.ts";
import { t } from "../locales/index.ts";
import { entryAt, hasFragment, hasOddSeed, hrefOf, linkAt, type Query, readLink, unknownIn } from "../puzzle-ref.ts";
import { reopen } from "../router.ts";
import { loadGame, openPuzzle } from "../session/open.ts";
import { site } from "../site.ts";
import { loadHistory } from "../store/load.ts";
import { NoText, ProblemScreen } from "./problem.tsx";
import { PuzzleScreen, withoutMoves } from "./puzzle.tsx";

async function home(): Promise<Screen> {
  const [{ HomeScreen }] = await Promise.all([load(import("./home.tsx")), loadHistory()]);
  return { content: <HomeScreen /> };
}

async function archive(query: Query): Promise<Screen> {
  const [{ ArchiveScreen }] = await Promise.all([load(import("./archive.tsx")), loadHistory()]);
  return { content: <ArchiveScreen query={query} /> };
}

async function puzzle(entry: GameEntry, url: URL): Promise<Screen> {
  const parameters = url.searchParams;
  const solution = parameters.get("show")?.startsWith("solution") && (await loadGame(entry)).showsSolution;
  const moves = parameters.get("moves") ? parameters.get("moves")?.split(",") : undefined;
  if (solution || moves) return (await load(import("./replay.tsx"))).replayScreen(entry, parameters, moves);
  const [session, autosave] = await openPuzzle(entry, parameters);
  if (session.status !== "playing") await loadResultCard(session);
  const restart = (): void => {
    autosave.restart();
    reopen();
  };
  const content = (await withoutMoves(session.attempt.peek(), session, restart)) ?? (
    <PuzzleScreen session={session} autosave={autosave} />
  );
  if (hasFragment(url.hash)) return (await load(import("./invitation.tsx"))).sharedScreen(session, content, url);
  return { content, link: session.link };
}

/** Tries a link as it stands first, so that mending never changes one that works and has one reading. */
async function openWhole(
  entry: GameEntry,
  url: URL,
  own: readonly string[],
  open: (url: URL) => Promise<Screen>,
): Promise<Screen> {
  try {
    if (unknownIn(entry, url.searchParams, own).length === 0 && !hasOddSeed(url)) return await open(url);
  } catch (error) {
    if (!refusalIn(error)) throw error;
  }
  return (await load(import("./unclear-link.tsx"))).openUnclear(entry, url, own, open);
}

async function route(entry: GameEntry | undefined, url: URL): Promise<Screen> {
  const { game, screen: name, query } = readLink(linkAt(url));
  if (!name && !game) return home();
  if (!name && game === "archive") return archive(query);
  if (!name && entry) return openWhole(entry, url, ["moves", "show"], (link) => puzzle(entry, link));
  const screen = new Map(Object.entries(entry?.screens ?? {})).get(name);
  if (!entry || !screen) return { content: <ProblemScreen entry={entry} /> };
  const { open, parameters } = await screen();
  const openScreen = (link: URL): Promise<Screen> => open(link.searchParams, entry);
  return parameters ? openWhole(entry, url, parameters, openScreen) : openScreen(url);
}

/** Undoes what chats do to an address that would hide its screen or its options. */
function readable({ href }: URL): URL {
  // An "&" that was escaped by its number would start the fragment, and hide the options after it.
  const whole = href.replace(/&#(0*38|x26);/gi, "&");
  // A "?" that was escaped, or made full-width, would leave the query in the path.
  const url = new URL(whole.replace(/^([^?#]*?)%(3F|253F|EF%BC%9F)(?=\w+(=|%3D|%EF%BC%9D))/i, "$1?"));
  // A link with no query ends in its path, so the rest of the sentence runs into that.
  url.pathname = hrefOf(linkAt(url).replace(/[^\w/-].*/, ""));
  return url;
}

async function screenFor(url: URL): Promise<Screen> {
  const entry = entryAt(entries, linkAt(url));
  if (hasDamagedSeed(url.search)) return { content: <ProblemScreen entry={entry} isCutShort /> };
  try {
    return await route(entry, url);
  } catch (error) {
    const game = entry && (await loadGame(entry).catch(() => undefined));
    return { content: <ProblemScreen error={error} entry={entry} locale={game?.locale} /> };
  }
}

/** `/{game}/daily` stands for the puzzle of the visitor's own date. Any other address stands for itself. */
function dated(url: URL): URL {
  const { game, screen } = readLink(linkAt(url));
  const entry = entries.find(({ id }) => id === game);
  if (screen !== "daily" || !entry) return url;
  const daily = new URL(hrefOf(`/${game}${url.search}${url.hash}`), url);
  setDaily(daily.searchParams, site, entry, today.peek());
  return daily;
}

/** The screen for an address, with all that it needs, so that it appears whole and nothing shifts. */
export async function resolveScreen(url: URL): Promise<Screen> {
  const [screen] = await Promise.all([screenFor(dated(readable(url))), loadLocales().catch(() => {})]);
  // Without the shell's own table there is no text for an error screen.
  return t.home === undefined ? { content: <NoText /> } : screen;
}
