/** A mask is a set of digits, or of places in a house, in nine bits. Inside the ladder both count from 0. */
export const ALL = 0x1ff;

/** How many members each mask has. */
export const SIZE = new Uint8Array(ALL + 1);
for (let mask = 1; mask <= ALL; mask++) SIZE[mask] = SIZE[mask >> 1] + (mask & 1);

export const lowest = (bits: number): number => 31 - Math.clz32(bits & -bits);

export function membersOf(bits: number): number[] {
  const members: number[] = [];
  for (let rest = bits; rest; rest &= rest - 1) members.push(lowest(rest));
  return members;
}
