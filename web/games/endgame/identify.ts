// Different seeds can give the same endgame, so it is known by its cards.

import type { View } from "../../../worker/games/endgame/schemas.ts";
import type { Position } from "../../../worker/kit/game.ts";
import { apiOf } from "../../shell/api.ts";
import { keyOf } from "../../shell/fingerprint.ts";
import { identityOf } from "../../shell/puzzle-ref.ts";
import { playerHistory } from "../../shell/store/history.ts";
import { loadPuzzle } from "../../shell/store/load.ts";

/** With half of a level's endgames already met, all of these draws are repeats in one new game of a thousand. */
const MOST_DRAWS = 10;

export const identify = ({ view: { hand, against, previous } }: { view: View }): string[] =>
  previous ? [hand, against, previous] : [hand, against];

async function isMet({ view }: Position): Promise<boolean> {
  const key = keyOf(identityOf("endgame", identify({ view: view as View })));
  await loadPuzzle({ puzzle: key });
  // An old release kept only the start of a puzzle's key.
  return [...playerHistory.peek().values()].some(({ puzzle }) => puzzle && key.startsWith(puzzle));
}

/** Has the API draw seeds until the endgame is one that the player has not met. */
export async function drawAgain(first: Position): Promise<Position> {
  const { seed, edition, options } = first;
  let drawn = first;
  for (let draws = 1; seed !== null && draws < MOST_DRAWS && (await isMet(drawn)); draws++)
    drawn = await apiOf({ id: "endgame" }).position({ edition, ...options });
  return drawn;
}
