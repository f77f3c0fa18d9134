import type { VNode } from "preact";
import { Pegs, Tiles } from "../board/row.tsx";
import { t as game } from "../locales/index.ts";
import { t } from "./locales/index.ts";

export function HowToPlay(): VNode {
  return (
    <>
      <p>{t.rules.goal}</p>
      <p>{t.rules.scores}</p>
      <div class="bulls-example">
        <p class="secret">
          <span class="visually-hidden">{game.secret("1 2 3 4")}</span>
          <Tiles digits="1234" length={4} />
        </p>
        <p class="scored">
          <span class="visually-hidden">1 5 6 3</span>
          <Tiles digits="1563" length={4} marks={{ 1: "in", 3: "in" }} />
          <Pegs score={{ bulls: 1, cows: 1 }} length={4} />
        </p>
      </div>
      <p>{t.rules.example}</p>
      <p class="muted">{t.rules.keys}</p>
    </>
  );
}
