import { api } from "../../../shell/api.ts";
import type { Session } from "../../../shell/session/session.ts";
import type { Doudizhu } from "../types.ts";

/** What the expert scores with the player's cards: it follows every hint, against the same bots. */
export async function expertsScore({ seed, options, settings }: Session<Doudizhu>): Promise<number> {
  const deal = { ...options, seed: String(seed) };
  const bot = settings.bot === "easy" ? "easy" : "expert";
  let position = await api.doudizhu.play({ ...deal, moves: [], bot });
  while (!position.view.scores) {
    const { moves, view } = position;
    const move = view.legal.length === 1 ? view.legal[0] : (await api.doudizhu.hint({ ...deal, moves })).move;
    position = await api.doudizhu.play({ ...deal, moves: [...moves, move], bot });
  }
  return position.view.scores[options.seat];
}
