import { CARD_SIZE } from "../../../cards/art.ts";
import { type Card, DECK } from "../../../cards/cards.ts";
import { cardRow } from "../../../cards/picture.ts";
import type { Picture } from "../../../kit/game.ts";
import { box, type Mark, PALETTE, type Scene, words } from "../../../kit/picture/scene.ts";
import type { Captions } from "../messages/en.ts";
import type { MoveRecord, View } from "../schemas.ts";
import { heldBy, laidBy } from "./table.ts";
import { headline, tableText } from "./text.ts";

const WIDTH = 480;
const HEIGHT = 460;
const FELT = "#17573f";
const CHALK = "#f4f1e4";

/** Every card has one size, so that a PNG needs one set of stamps. */
const row = (y: number, cards: readonly Card[], showing = CARD_SIZE.corner + 2): Mark[] =>
  cardRow(WIDTH / 2, y, cards, { scale: 1, room: WIDTH - 32, showing });

const chalked = (y: number, text: string): Mark => words(WIDTH / 2, y, text, { size: 20, bold: true }, CHALK);
const caption = (text: string): Mark => words(WIDTH / 2, HEIGHT - 17, text, { size: 16 }, PALETTE.muted);

/** A side's hand, and before it its last move, or at the start its name. */
function side(by: MoveRecord["by"], view: View, captions: Captions): Mark[] {
  const [held, laid, name] = by === "player" ? [368, 266, 302] : [66, 168, 132];
  const cards = laidBy(by, view);
  const hand = row(held, heldBy(by, view).toReversed(), 40);
  if (!cards) return view.history.length > 0 ? hand : [...hand, chalked(name, captions.sides[by])];
  return [...hand, ...(cards.length > 0 ? row(laid, cards) : [chalked(laid, captions.pass)])];
}

function scene(view: View, captions: Captions): Scene {
  const marks = [
    box(8, 8, WIDTH - 16, HEIGHT - 42, FELT, 28),
    ...side("defender", view, captions),
    ...side("player", view, captions),
    caption(headline(view, captions)),
  ];
  return {
    title: captions.title(view.hand, view.against, headline(view, captions)),
    width: WIDTH,
    height: HEIGHT,
    marks,
  };
}

const specimen = ({ sides, pass, lead, toBeat, won, lost }: Captions): Mark[] => [
  ...row(0, DECK),
  chalked(0, sides.player + sides.defender + pass),
  ...[lead, toBeat("TJQKABR"), won, lost].map(caption),
];

export const picture: Picture<View, Captions> = { scene, specimen, scales: [0.85], text: tableText };
