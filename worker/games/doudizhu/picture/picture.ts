import { CARD_SIZE, laidOut } from "../../../cards/art.ts";
import { DECK } from "../../../cards/cards.ts";
import { cardRow, stampOf } from "../../../cards/picture.ts";
import type { Picture } from "../../../kit/game.ts";
import { box, disc, type Mark, PALETTE, type Scene, stamped, words } from "../../../kit/picture/scene.ts";
import type { Captions } from "../messages/en.ts";
import { onTable } from "../rules/view-history.ts";
import type { View } from "../schemas.ts";
import { PORTRAITS, type Role, roleOf } from "./portraits.ts";
import { callOf, headline, tableText } from "./text.ts";

const SIZE = 480;
const MIDDLE = SIZE / 2;
const FELT = "#17573f";
const CHALK = "#f4f1e4";
const GOLD = "#ffd873";
const SEAT = "#b9d3c4";

const IN_HAND = { scale: 1.35, room: SIZE - 48 };
const ON_TABLE = { scale: 0.7, room: 210 };

/** Where the player, the next seat and the one after it have their portraits, and the middle of what they lay down. */
const PLACES = [
  { portrait: [52, 214], move: [MIDDLE + 20, 212] },
  { portrait: [SIZE - 52, 52], move: [SIZE - 124, 144] },
  { portrait: [52, 52], move: [124, 144] },
];

const chalked = (x: number, y: number, text: string | number): Mark =>
  words(x, y, text, { size: 24, bold: true }, CHALK);

const caption = (text: string): Mark => words(MIDDLE, SIZE + 3, text, { size: 16 }, PALETTE.muted);

const portrait = (x: number, y: number, role: Role): Mark =>
  stamped(
    x,
    y + 3,
    stampOf(role, () => PORTRAITS[role]),
    1.4,
  );

const doubleMark = (x: number, y: number): Mark[] => [
  disc(x, y, 15, GOLD),
  words(x, y, "×2", { size: 16, bold: true }, FELT),
];

function hand({ hand }: View): Mark[] {
  const cards = hand.toReversed();
  if (cards.length <= 10) return cardRow(MIDDLE, 360, cards, IN_HAND);
  const cut = Math.ceil(cards.length / 2);
  return [...cardRow(MIDDLE, 320, cards.slice(0, cut), IN_HAND), ...cardRow(MIDDLE, 392, cards.slice(cut), IN_HAND)];
}

/** What lies before a seat: at the end the cards that it has left, else its last move, else the backs of its cards. */
function before(view: View, seat: number, [x, y]: number[], captions: Captions): Mark[] {
  const isPlayer = seat === view.seat;
  const left = view.hands?.[seat] ?? [];
  if (!isPlayer && left.length > 0) return cardRow(x, y, left.toReversed(), ON_TABLE);
  const entry = onTable(view, seat);
  if (entry?.type) return cardRow(x, y, laidOut(entry.cards), isPlayer ? { ...ON_TABLE, room: 320 } : ON_TABLE);
  if (entry) return [chalked(x, y, callOf(entry, view, captions))];
  return isPlayer ? [] : cardRow(x, y, Array(view.counts[seat]).fill(null), { ...ON_TABLE, showing: 12 });
}

function seatAt(view: View, place: number, captions: Captions): Mark[] {
  const seat = (view.seat + place) % 3;
  const [x, y] = PLACES[place].portrait;
  const score = view.scores?.[seat];
  const note = score === undefined ? view.counts[seat] : `${score > 0 ? "+" : ""}${score}`;
  return [
    ...(view.turn === seat ? [disc(x, y, 32, GOLD)] : []),
    disc(x, y, 28, SEAT),
    portrait(x, y, roleOf(seat, view.landlord)),
    ...(place === 0 && score === undefined ? [] : [chalked(place === 1 ? x - 62 : x + 62, y, note)]),
    ...(view.doubled[seat] ? doubleMark(place === 1 ? x + 22 : x - 22, y - 22) : []),
    ...before(view, seat, PLACES[place].move, captions),
  ];
}

function scene(view: View, captions: Captions): Scene {
  const kitty = view.kitty?.toReversed() ?? [null, null, null];
  const marks = [
    box(8, 8, SIZE - 16, SIZE - 20, FELT, 28),
    ...cardRow(MIDDLE, 54, kitty, { ...ON_TABLE, showing: CARD_SIZE.width + 4 }),
    ...PLACES.flatMap((_, place) => seatAt(view, place, captions)),
    ...hand(view),
    caption(headline(view, captions)),
  ];
  return { title: captions.title(headline(view, captions)), width: SIZE, height: SIZE + 20, marks };
}

function specimen(captions: Captions): Mark[] {
  const { bidding, calling, robbing, doubling, allPassed, stake, over, calls, passes } = captions;
  const endings = [over(true, "spring", stake(1, 1)), over(false, "anti_spring", stake(null, 1))];
  return [
    ...cardRow(0, 0, DECK, IN_HAND),
    ...cardRow(0, 0, [...DECK, null], ON_TABLE),
    ...Object.keys(PORTRAITS).map((role) => portrait(0, 0, role as Role)),
    chalked(0, 0, ["+-", ...Object.values(passes), ...Object.values(calls)].join("")),
    ...doubleMark(0, 0),
    ...[bidding(0), bidding(1), calling, robbing(1), doubling(1), allPassed, ...endings].map(caption),
  ];
}

export const picture: Picture<View, Captions> = { scene, specimen, scales: [0.7], text: tableText };
