import { BACK, CARD_SIZE, faceOf, laidOut, type SvgPath } from "../../../cards/art.ts";
import type { Card } from "../../../cards/cards.ts";
import type { Picture } from "../../../kit/game.ts";
import { element, label, PALETTE, svgDocument } from "../../../kit/picture/svg.ts";
import type { Captions } from "../messages/en.ts";
import { onTable } from "../rules/view-history.ts";
import type { View } from "../schemas.ts";
import { PORTRAITS, roleOf } from "./portraits.ts";
import { callOf, headline, tableText } from "./text.ts";

const SIZE = 480;
const MIDDLE = SIZE / 2;
const CHALK = "#f4f1e4";
const GOLD = "#ffd873";

/** Where the player, the next seat and the one after it have their portraits, and the middle of what they lay down. */
const PLACES = [
  { portrait: [52, 214], move: [MIDDLE + 20, 212] },
  { portrait: [SIZE - 52, 52], move: [SIZE - 124, 144] },
  { portrait: [52, 52], move: [124, 144] },
];

const draw = (layers: readonly SvgPath[]): string => layers.map((path) => element("path", path)).join("");

/** A card around the origin. Without one, a back. */
const card = (name?: Card): string =>
  element(
    "g",
    { transform: `translate(${-CARD_SIZE.width / 2} ${-CARD_SIZE.height / 2})`, "data-card": name },
    name ? draw(faceOf(name)) : element("use", { href: "#back" }),
  );

const group = (transform: string, ...children: string[]): string => element("g", { transform }, ...children);

/** Overlapping cards around a point, closer together if they would be wider than `room`. */
function row(
  cards: readonly (Card | undefined)[],
  [x, y]: number[],
  room: number,
  most = CARD_SIZE.corner + 2,
): string {
  const scale = 0.7;
  const step = Math.min(most, Math.floor((room / scale - CARD_SIZE.width) / Math.max(1, cards.length - 1)));
  const placed = cards.map((name, i) => group(`translate(${step * (i - (cards.length - 1) / 2)})`, card(name)));
  return group(`translate(${x} ${y})scale(${scale})`, ...placed);
}

/** Cards as they are held, turned about a point far below them. */
function arc(cards: readonly Card[], y: number): string {
  const [radius, degrees] = [480, 3];
  const turned = cards.map((name, i) =>
    group(`rotate(${degrees * (i - (cards.length - 1) / 2)} 0 ${radius})`, card(name)),
  );
  return group(`translate(${MIDDLE} ${y})scale(1.35)`, ...turned);
}

function hand({ hand }: View): string {
  const cards = hand.toReversed();
  const cut = cards.length > 10 ? Math.ceil(cards.length / 2) : 0;
  return cut ? arc(cards.slice(0, cut), 306) + arc(cards.slice(cut), 372) : arc(cards, 346);
}

/** What lies before a seat: at the end the cards that it has left, else its last move, else the backs of its cards. */
function before(view: View, seat: number, [x, y]: number[], captions: Captions): string {
  const isPlayer = seat === view.seat;
  const room = isPlayer ? 320 : 210;
  const left = view.hands?.[seat] ?? [];
  if (!isPlayer && left.length > 0) return row(left.toReversed(), [x, y], room);
  const entry = onTable(view, seat);
  if (entry?.type) return row(laidOut(entry.cards), [x, y], room);
  if (entry) return label(x, y, callOf(entry, view, captions), { "font-size": 24 });
  return isPlayer ? "" : row(Array(view.counts[seat]).fill(undefined), [x, y], room, 12);
}

function seatAt(view: View, place: number, captions: Captions): string {
  const seat = (view.seat + place) % 3;
  const [x, y] = PLACES[place].portrait;
  const score = view.scores?.[seat];
  const note = score === undefined ? view.counts[seat] : `${score > 0 ? "+" : ""}${score}`;
  const ring = view.turn === seat ? { stroke: GOLD, "stroke-width": 5 } : {};
  return [
    element("circle", { cx: x, cy: y, r: 28, fill: "#b9d3c4", ...ring }),
    group(`translate(${x} ${y + 3})scale(1.4)`, draw(PORTRAITS[roleOf(seat, view.landlord)])),
    place === 0 && score === undefined ? "" : label(place === 1 ? x - 62 : x + 62, y, note, { "font-size": 24 }),
    before(view, seat, PLACES[place].move, captions),
  ].join("");
}

function svg(view: View, captions: Captions): string {
  const table = element(
    "g",
    { fill: CHALK, "font-weight": 700, "stroke-linecap": "round", "stroke-linejoin": "round" },
    row(view.kitty?.toReversed() ?? Array(3).fill(undefined), [MIDDLE, 54], SIZE, CARD_SIZE.width + 4),
    ...PLACES.map((_, place) => seatAt(view, place, captions)),
    hand(view),
  );
  return svgDocument(captions.title(headline(view, captions)), SIZE, SIZE + 20, [
    element("defs", {}, element("g", { id: "back" }, draw(BACK))),
    element("rect", { x: 8, y: 8, width: SIZE - 16, height: SIZE - 20, rx: 28, fill: "#17573f" }),
    table,
    label(MIDDLE, SIZE + 3, headline(view, captions), { fill: PALETTE.muted, "font-size": 15 }),
  ]);
}

export const picture: Picture<View, Captions> = { svg, text: tableText };
