import type { VNode } from "preact";
import { RANKS, type Tally, tally } from "../../../../worker/cards/cards.ts";
import { Sign } from "../../../cards/cards.tsx";
import { t as cardText } from "../../../cards/locales/index.ts";
import { Icon } from "../../../shell/ui/icon.tsx";
import { plainKey, useKeys } from "../../../shell/ui/keys.ts";
import { playSound } from "../../../shell/ui/sound.ts";
import { t } from "./locales/index.ts";

const BACKSPACE = "M8.5 5.5H21v13H8.5L2.5 12zM11.5 9.5l5 5m0-5-5 5";

interface RankKeysProps {
  /** The ranks tapped so far, in the order of tapping. */
  ranks: string;
  /** How many of each rank there are to tap, and how many cards in all. */
  supply: Tally;
  most: number;
  onChange(ranks: string): void;
}

/** A key for each rank. Each tap adds a card. When no more can be added, a tap removes all cards of that rank. */
export function RankKeys({ ranks, supply, most, onChange }: RankKeysProps): VNode {
  const tapped = tally(ranks);
  const mayAdd = (index: number): boolean => tapped[index] < supply[index] && ranks.length < most;
  const press = (index: number): void => {
    playSound("pick");
    onChange(mayAdd(index) ? ranks + RANKS[index] : ranks.replaceAll(RANKS[index], ""));
  };
  const erase = (): void => onChange(ranks.slice(0, -1));

  useKeys((event) => {
    const key = plainKey(event);
    const index = [...RANKS].indexOf(key === "0" ? "T" : key.toUpperCase());
    if (key === "backspace") erase();
    else if (index >= 0) press(index);
    else return false;
    return true;
  });

  return (
    <fieldset class="keypad" aria-label={t.ranks} data-repeats>
      {[...RANKS].map((rank, index) => (
        <button
          key={rank}
          type="button"
          data-rank={rank}
          data-tapped={tapped[index] || undefined}
          aria-disabled={!mayAdd(index) && tapped[index] === 0}
          onClick={() => press(index)}
        >
          {"BR".includes(rank) ? <Sign joker={rank} /> : (cardText.ranks[rank] ?? rank)}
        </button>
      ))}
      <button type="button" aria-label={t.erase} aria-disabled={ranks === ""} onClick={erase}>
        <Icon path={BACKSPACE} />
      </button>
    </fieldset>
  );
}
