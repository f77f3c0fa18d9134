import type { VNode } from "preact";
import { laidOut } from "../../../../worker/cards/art.ts";
import { tally } from "../../../../worker/cards/cards.ts";
import { classify } from "../../../../worker/cards/combinations.ts";
import { Fan } from "../../../cards/cards.tsx";
import { words } from "../later-messages.ts";
import { t } from "../locales/index.ts";

/** One of each type of combination. */
const EXAMPLES = "K 99 777 3888 44QQQ 6789T 445566 999TTT 38JJJQQQ 33555666KK 38AAAA 44779999 5555 BR".split(" ");

function Example({ ranks }: { ranks: string }): VNode {
  const cards = [...ranks].map((rank, place) => (ranks === "BR" ? rank : rank + "DCHS"[place % 4]));
  const type = classify(tally(cards))?.type;
  return (
    <li>
      <Fan cards={laidOut(cards)} />
      <p>{type && t.types[type]}</p>
    </li>
  );
}

export function HowToPlay(): VNode {
  return (
    <>
      {words.rules.map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
      <ul class="doudizhu examples">
        {EXAMPLES.map((ranks) => (
          <Example key={ranks} ranks={ranks} />
        ))}
      </ul>
      <p>{words.scoring}</p>
      <p class="muted">{words.keys}</p>
    </>
  );
}
