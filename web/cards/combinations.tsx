import type { VNode } from "preact";
import { laidOut } from "../../worker/cards/art.ts";
import { tally } from "../../worker/cards/cards.ts";
import { classify } from "../../worker/cards/combinations.ts";
import { Fan, withSuits } from "./cards.tsx";
import { t } from "./locales/index.ts";
import "./combinations.css";

/** One of each type of combination. */
const EXAMPLES = "K 99 777 3888 44QQQ 6789T 445566 999TTT 38JJJQQQ 33555666KK 38AAAA 44779999 5555 BR".split(" ");

function Example({ ranks }: { ranks: string }): VNode {
  const cards = withSuits(ranks);
  const type = classify(tally(cards))?.type;
  return (
    <li>
      <Fan cards={laidOut(cards)} />
      <p>{type && t.types[type]}</p>
    </li>
  );
}

/** The types of combination, each with an example, for a game's rules. */
export function Combinations(): VNode {
  return (
    <ul class="card-game examples">
      {EXAMPLES.map((ranks) => (
        <Example key={ranks} ranks={ranks} />
      ))}
    </ul>
  );
}
