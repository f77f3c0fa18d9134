import { api, button } from "./support.ts";

export const givens = "009000003000710020020803900008200150001000400076004800002508090040027000700000200";
export const link = `/sudoku?givens=${givens}`;
export const solution = await api.sudoku.solution({ givens });

/** The same puzzle with only its first blanks left. */
export function nearlySolved(blanks) {
  let left = blanks;
  return givens.replace(/0/g, (blank, cell) => (left-- > 0 ? blank : solution.grid[cell]));
}

export const cell = (page, name) => page.locator(`#${name}`);
export const label = (page, name) => cell(page, name).textContent();
export const key = (page, digit) => page.locator(".keypad button").nth(digit - 1);
export const notice = (page) => page.locator(".notice [role=status]").textContent();
export const drawn = (page, selector) => page.locator(`.grid ${selector}`).count();

export async function tap(page, move) {
  await cell(page, move.slice(0, 4)).click();
  await (move[5] === "0" ? button(page, "Erase") : key(page, move[5])).click();
}
