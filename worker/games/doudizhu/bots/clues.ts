import { RANKS } from "../../../cards/cards.ts";
import { isBombOrRocket, KINDS, PASS, type Play } from "./choices.ts";
import { declining, LANDLORD } from "./game-state.ts";
import { above, type Hand, highestOf, lowestOf, type Ranks, runFrom } from "./hand.ts";
import { Layout } from "./network.ts";

/** A play or a pass. A game's turns start with the landlord's first lead. */
export interface Turn {
  readonly play: Play;
  readonly cards: Hand;
}

// A clue is something that a player did, seen from one rank: it passed on a lower pair, say, or led a higher single.
// Most come in three sizes, for singles, pairs and trios. The belief network learns what each is worth.
const layout = new Layout();
const PASSED_BELOW = layout.group("passed_below", 3);
const PASSED_IN_DANGER = layout.group("passed_in_danger", 3);
const PASSED_ON_PARTNER = layout.group("passed_on_partner", 3);
const PASSED_ON_CHAIN = layout.group("passed_on_chain", 3);
const HELD_FIRE = layout.group("held_fire", 1);
const SKIPPED = layout.group("skipped", 3);
const FOLLOWED_BELOW = layout.group("followed_below", 3);
const LED_ABOVE = layout.group("led_above", 3);
const LED_BELOW = layout.group("led_below", 3);
const PLAYED = layout.group("played", 3);
const IN_CHAIN = layout.group("in_chain", 3);
const BESIDE_CHAIN = layout.group("beside_chain", 3);
const KICKER = layout.group("kicker", 2);
const KICKER_ABOVE = layout.group("kicker_above", 2);
export const CLUE_LAYOUT = layout;

/** An opponent with this few cards is about to go out. */
const DANGER = 3;
const RANK_LIST = [...RANKS];
const ALL: Ranks = runFrom(0, RANKS.length);
const below = (rank: number): Ranks => runFrom(0, rank);

/** What one player's turns tell about its hand. */
export class Clues {
  /** For each rank, its clues in the order in which they came. */
  readonly byRank: number[][] = RANK_LIST.map(() => []);
  /** The singles and pairs that it has passed on, as in `Player.declined`. */
  declined = 0;

  add(clue: number, ranks: Ranks): void {
    for (let left = ranks & ALL; left !== 0; left &= left - 1) this.byRank[lowestOf(left)].push(clue);
  }
}

const sizeClass = ({ kind }: Play): number => Math.min(KINDS[kind].width, 3) - 1;

function notePass(clues: Clues, previous: Play, byPartner: boolean, inDanger: boolean): void {
  const higher = above(ALL, previous.rank);
  if (!byPartner) clues.declined |= declining(previous);
  if (!byPartner && inDanger) clues.add(HELD_FIRE, ALL);
  if (KINDS[previous.kind].width === 4 || isBombOrRocket(previous)) return;
  if (byPartner && previous.run > 1) return;
  const clue = byPartner ? PASSED_ON_PARTNER : inDanger ? PASSED_IN_DANGER : PASSED_BELOW;
  clues.add((previous.run > 1 ? PASSED_ON_CHAIN : clue) + sizeClass(previous), higher);
}

function notePlay(clues: Clues, previous: Play | null, { play, cards }: Turn): void {
  if (isBombOrRocket(play)) return;
  const size = sizeClass(play);
  const body = runFrom(play.rank, play.run);
  const kickers = cards.ones & ~body;
  if (kickers !== 0) {
    clues.add(KICKER + KINDS[play.kind].kickerWidth - 1, kickers);
    clues.add(KICKER_ABOVE + KINDS[play.kind].kickerWidth - 1, below(highestOf(kickers)));
  }
  if (play.run > 1) {
    clues.add(IN_CHAIN + size, body);
    if (!previous) clues.add(BESIDE_CHAIN + size, ((body << 1) | (body >> 1)) & ~body);
    return;
  }
  clues.add(PLAYED + size, body);
  if (previous) clues.add(SKIPPED + size, above(below(play.rank), previous.rank));
  else clues.add(LED_ABOVE + size, below(play.rank));
  clues.add((previous ? FOLLOWED_BELOW : LED_BELOW) + size, above(ALL, play.rank));
}

/** The clues of each role. */
export function cluesOf(turns: readonly Turn[]): Clues[] {
  const clues = [new Clues(), new Clues(), new Clues()];
  const sizes = [20, 17, 17];
  let standing = -3;
  for (const [index, turn] of turns.entries()) {
    const [role, owner] = [index % 3, standing % 3];
    const previous = index - standing < 3 ? turns[standing].play : null;
    if (turn.play.kind !== PASS) {
      notePlay(clues[role], previous, turn);
      sizes[role] -= turn.cards.size;
      standing = index;
    } else if (previous)
      notePass(clues[role], previous, role !== LANDLORD && owner !== LANDLORD, sizes[owner] <= DANGER);
  }
  return clues;
}
