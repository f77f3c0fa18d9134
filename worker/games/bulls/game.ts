import { publish } from "../../kit/publish.ts";
import { title } from "./messages/index.ts";
import { game, hint, play, png, position, solution, solve, svg, text } from "./operations.ts";

export const descriptions = {
  length: "How many digits the secret has.",
  symbols: "How many digits there are to choose from, counting from 0.",
  repeats: "May a digit come more than once, in the secret and in a guess?",
  guesses: "How many guesses the player has.",
};

export const bulls = publish(game, {
  title,
  operations: { position, play, hint, solution, svg, png, text, solve },
  descriptions,
  exampleMoves: ["0123", "4567"],
  // The cheapest picture runs the painting code that all games share.
  warmUp: { hint: [{ moves: [] }], png: [{}] },
});
