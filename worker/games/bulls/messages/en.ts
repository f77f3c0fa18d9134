import { phrasebook } from "../../../kit/message.ts";

/** Why a guess is refused. */
export const phrases = {
  not_digits: ({ text }: { text: string }) => `A guess is made of digits alone, and "${text}" is not.`,
  wrong_length: ({ length, given }: { length: number; given: number }) =>
    `A guess has ${length} digits, and this one has ${given}.`,
  repeated_digit: ({ digit }: { digit: number }) => `${digit} comes more than once. In this game all digits differ.`,
  unknown_digit: ({ digit, max }: { digit: number; max: number }) =>
    `There is no ${digit} in this game. Use the digits from 0 to ${max}.`,
};

export const say = phrasebook(phrases);
