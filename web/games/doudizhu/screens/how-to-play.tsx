import type { VNode } from "preact";
import { Combinations } from "../../../cards/combinations.tsx";
import { t } from "./locales/index.ts";

export function HowToPlay(): VNode {
  return (
    <>
      {t.rules.map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
      <Combinations />
      <p>{t.scoring}</p>
      <p>{t.houseRules}</p>
      <p class="muted">{t.keys}</p>
    </>
  );
}
