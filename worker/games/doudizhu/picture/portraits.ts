import { BLACK, EYES, GOLD, line, paint, RED, SKIN, SMILE } from "../../../cards/art.ts";

const BARE_HEAD = [paint(BLACK, "M-9 1v-4a9 9 0 0 1 18 0v4z"), paint(SKIN, "M-8-4H8v7A8 9 0 0 1-8 3z"), EYES, SMILE];

/** Who sits at the table, in a box of 36 around the origin. All are bidders until there is a landlord. */
export const PORTRAITS = {
  bidder: BARE_HEAD,
  landlord: [
    ...BARE_HEAD,
    paint(RED, "M-10-5a10 10 0 0 1 20 0z"),
    line(GOLD, 3, "M-9-5H9M0-15.5v.1"),
    line(BLACK, 1.4, "M-7 7q2-4 7-3.5Q5 3 7 7"),
  ],
  peasant: [...BARE_HEAD, paint(GOLD, "M0-16 17-4Q0-1-17-4z")],
};

export type Role = keyof typeof PORTRAITS;

export const roleOf = (seat: number, landlord: number | null): Role =>
  landlord === null ? "bidder" : seat === landlord ? "landlord" : "peasant";
