import type { VNode } from "preact";
import type { BoardProps } from "../../../shell/game.ts";
import { hrefOf, parametersOf, pick, withQuery } from "../../../shell/puzzle-ref.ts";
import type { Bulls } from "../types.ts";
import { t } from "./locales/index.ts";

export function Actions({ session }: BoardProps<Bulls>): VNode {
  const query = pick(parametersOf(session.link), ["length", "symbols", "repeats"]);
  return <a href={hrefOf(withQuery("/bulls/solver", query))}>{t.solver}</a>;
}

export function NewGameLinks({ link = "" }: { link?: string }): VNode {
  const query = pick(parametersOf(link), ["length", "symbols", "repeats", "guesses"]);
  return <a href={hrefOf(withQuery("/bulls/set", query))}>{t.setNumber}</a>;
}
