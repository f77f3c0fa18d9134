import { countTiles, isLayoutName } from "../../../worker/games/tilelink/rules/layouts.ts";
import { parseMove } from "../../../worker/games/tilelink/rules/notation.ts";
import { playPair } from "../../../worker/games/tilelink/rules/play-pair.ts";
import type { Options, View } from "../../../worker/games/tilelink/schemas.ts";
import { ok, type Result } from "../../../worker/kit/result.ts";
import { defineWebGame, type ViewState } from "../../shell/game.ts";
import { load } from "../../shell/load.ts";
import { Board } from "./board/board.tsx";
import { t } from "./locales/index.ts";
import { presets } from "./presets.ts";
import type { Tilelink } from "./types.ts";

/** What the API deals when no option is given, as it does for the daily. */
const CLASSIC = { rows: 10, cols: 8, kinds: 20, gravity: "none" };

function predict(before: View, move: string, { gravity }: Options): Result<ViewState<View>> | null {
  const parsed = parseMove(move);
  if (!parsed.ok || parsed.value === "shuffle") return null;
  const taken = playPair(before, gravity, parsed.value);
  if (!taken.ok) return taken;
  const { view } = taken.value;
  return ok({ view, status: view.tilesLeft === 0 ? "won" : view.stuck && !view.shufflesLeft ? "lost" : "playing" });
}

function variant(options: Options): string {
  const { rows, cols, kinds, gravity, layout } = options;
  if (layout !== undefined) {
    const shape = isLayoutName(layout) ? t.layouts[layout] : t.ownLayout;
    return kinds === Math.ceil(countTiles(options) / 4) ? shape : `${shape} · ${t.kinds(kinds)}`;
  }
  const isPlayed = (preset: object): boolean =>
    Object.entries(preset).every(([name, value]) => options[name as keyof Options] === value);
  if (isPlayed(CLASSIC)) return "";
  const preset = (Object.keys(presets) as (keyof typeof presets)[]).find((name) => isPlayed(presets[name]));
  if (preset) return t.presets[preset];
  const size = t.variant(rows, cols, kinds);
  return gravity === "none" ? size : `${size} · ${t.options.gravity.values[gravity]}`;
}

function summary({ tilesLeft, shufflesLeft }: View, options: Options): string[] {
  const tiles = countTiles(options);
  const tenths = Math.floor((10 * (tiles - tilesLeft)) / tiles);
  return [
    "■".repeat(tenths).padEnd(10, "□"),
    t.summary((tiles - tilesLeft) / 2, tiles / 2, options.shuffles - shufflesLeft),
  ];
}

export const game = defineWebGame<Tilelink>({
  Board,
  howToPlay: () => load(import("./screens/how-to-play.tsx")),
  menu: () => load(import("./screens/menu.tsx")),
  locale: t,
  predict,
  identify: ({ view }) => view.board,
  canUndo: true,
  showsSolution: true,
  presets: { classic: { layout: "" }, ...presets },
  variant,
  summary,
});
