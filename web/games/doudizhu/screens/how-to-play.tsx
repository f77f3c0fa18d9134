import type { VNode } from "preact";
import { laidOut } from "../../../../worker/cards/art.ts";
import { tally } from "../../../../worker/cards/cards.ts";
import { classify } from "../../../../worker/cards/combinations.ts";
import { Fan, withSuits } from "../../../cards/cards.tsx";
import { t as cardText } from "../../../cards/locales/index.ts";
import { t } from "../locales/index.ts";
import "./how-to-play.css";

/** One of each type of combination. */
const EXAMPLES = "K 99 777 3888 44QQQ 6789T 445566 999TTT 38JJJQQQ 33555666KK 38AAAA 44779999 5555 BR".split(" ");

function Example({ ranks }: { ranks: string }): VNode {
  const cards = withSuits(ranks);
  const type = classify(tally(cards))?.type;
  return (
    <li>
      <Fan cards={laidOut(cards)} />
      <p>{type && cardText.types[type]}</p>
    </li>
  );
}

export function HowToPlay(): VNode {
  return (
    <>
      {t.rules.map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
      <ul class="card-game doudizhu examples">
        {EXAMPLES.map((ranks) => (
          <Example key={ranks} ranks={ranks} />
        ))}
      </ul>
      <p>{t.scoring}</p>
      <p class="muted">{t.keys}</p>
    </>
  );
}
