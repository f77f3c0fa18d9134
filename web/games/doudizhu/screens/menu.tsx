import type { ComponentType, VNode } from "preact";
import { kindsField } from "../../../shell/dialogs/kinds.tsx";
import { Switch } from "../../../shell/dialogs/menu.tsx";

import type { FieldProps } from "../../../shell/game.ts";
import { hrefOf, parametersOf, pick, type Query, withQuery } from "../../../shell/puzzle-ref.ts";
import { unfinishedRun } from "../../../shell/runs/run.ts";

import { openDialog } from "../../../shell/ui/dialog.tsx";
import { tableLink } from "../board/links.ts";
import { autoPass, quickBots } from "../board/pace.ts";
import { playerName } from "../board/wording.ts";
import { t } from "../locales/index.ts";
import type { Props } from "../types.ts";
import { dealerLink, HOUSE_RULES } from "./links.ts";
import { t as menu } from "./locales/index.ts";

const MATCH = "/doudizhu/match";

/** A new match, with the deal, the rules and the bots of these options. */
const matchLink = (options: URLSearchParams, deals: number): string =>
  withQuery(MATCH, { deals, ...pick(options, ["bombs", ...HOUSE_RULES, "bot"]) });

function OtherSeats({ session: { link, view } }: Props): VNode {
  return (
    <div class="buttons">
      {[0, 1, 2]
        .filter((seat) => seat !== view.seat)
        .map((seat) => (
          <a key={seat} class="button" href={hrefOf(tableLink(link, { seat }))}>
            {t.seat(seat)} · {playerName(view, seat)}
          </a>
        ))}
    </div>
  );
}

export function Actions({ session }: Props): VNode {
  return (
    <>
      <a href={hrefOf(matchLink(parametersOf(session.link), 3))}>{menu.match(3)}</a>
      {session.status !== "playing" && (
        <>
          <a href={hrefOf(dealerLink(session.link))}>{menu.openDeal}</a>
          <button type="button" onClick={() => openDialog(menu.anotherSeat, <OtherSeats session={session} />)}>
            {menu.anotherSeat}
          </button>
        </>
      )}
    </>
  );
}

/** A list that is always shown, and not folded under the further options. The value "" is the default. */
function listField(
  name: string,
  label: () => string,
  choices: () => [value: string, words: string][],
): ComponentType<FieldProps> {
  return ({ chosen, choose }) => (
    <label class="field">
      {label()}
      <select value={chosen[name] ?? ""} onChange={({ currentTarget }) => choose({ [name]: currentTarget.value })}>
        {choices().map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

export const fields = {
  bidding: kindsField({
    label: () => t.options.bidding.label,
    list: () => [
      { ...menu.kinds.points, options: { bidding: "" } as Query },
      { ...menu.kinds.rob, options: { bidding: "rob", doubling: "true" } },
    ],
    isRemembered: true,
  }),
  bombs: listField(
    "bombs",
    () => menu.deal,
    () => Array.from({ length: 13 }, (_, bombs) => [bombs === 1 ? "" : String(bombs), menu.dealtWith(bombs)]),
  ),
  bot: listField(
    "bot",
    () => t.options.bot.label,
    () => [
      ["", t.options.bot.values.expert],
      ["easy", t.options.bot.values.easy],
    ],
  ),
};

export function Switches(): VNode {
  return (
    <>
      <Switch label={menu.autoPass} value={autoPass} />
      <Switch label={menu.quickBots} value={quickBots} />
    </>
  );
}

export function NewGameLinks({ chosen }: Pick<FieldProps, "chosen">): VNode {
  const options = new URLSearchParams(chosen);
  const unfinished = unfinishedRun("doudizhu");
  return (
    <>
      {unfinished && <a href={hrefOf(unfinished.link)}>{menu.resumeMatch}</a>}
      <a href={hrefOf(matchLink(options, 3))}>{menu.match(3)}</a>
      <a href={hrefOf(matchLink(options, 6))}>{menu.match(6)}</a>
      <a href={hrefOf("/doudizhu/advice")}>{menu.advice}</a>
    </>
  );
}
