// The dialogs load when they are first opened, so that a puzzle can be played before they arrive.

import { api } from "../api.ts";
import type { AnyGame, GameEntry, GameMenu, GameTypes } from "../game.ts";
import { load } from "../load.ts";
import { t } from "../locales/index.ts";
import { parametersOf, pick, type Query, withQuery } from "../puzzle-ref.ts";
import { loadGame } from "../session/open.ts";
import type { Session } from "../session/session.ts";
import { loadHistory } from "../store/load.ts";
import { openDialog } from "../ui/dialog.tsx";
import { namesOf } from "../wording.ts";
import type { Shareable } from "./share.tsx";

/** The options in the link of a session, or of its run, that a new game can keep. */
export const chosenOptions = ({ link, game, run }: Session): Query =>
  pick(
    parametersOf(run ? run.contest().link : link),
    Object.keys(game.locale.options).filter((name) => game.locale.options[name]),
  );

/** A link to a new game with the same options. */
export const newGameLink = (session: Session): string => withQuery(`/${session.entry.id}`, chosenOptions(session));

/** Shares a puzzle or another contest, with its result as a challenge; or any link of this site. */
export function openShare(what: Shareable): void {
  const body = load(import("./share.tsx")).then(({ shareSheet }) => shareSheet(what));
  void openDialog(t.share, body);
}

/** `link` is the puzzle that the player is at, if any. */
export function openNewGame(entry: GameEntry, chosen: Query = {}, link?: string): void {
  const body = Promise.all([load(import("./new-game.tsx")), loadGame(entry), api.games(), loadHistory()]).then(
    async ([{ NewGame }, game, { games }]) => {
      const { NewGameLinks, fields } = await menuOf(game);
      const listed = games.find(({ id }) => id === entry.id);
      return (
        <NewGame
          entry={entry}
          game={game}
          listed={listed}
          chosen={chosen}
          ownFields={fields}
          Links={NewGameLinks}
          link={link}
        />
      );
    },
  );
  void openDialog(t.newOf(namesOf(entry).title), body);
}

export function openRules(session: Session): void {
  const body = session.game.howToPlay().then(({ HowToPlay }) => (
    <div class="how-to-play">
      <HowToPlay session={session} />
    </div>
  ));
  void openDialog(t.howToPlay, body);
}

export const menuOf = async (game?: AnyGame): Promise<GameMenu<GameTypes>> => (game?.menu ? game.menu() : {});
