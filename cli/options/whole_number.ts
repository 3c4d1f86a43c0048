import { InvalidArgumentError } from "commander";

/** The parser of an option that takes a whole number, from `min` up. */
export function wholeNumber(min: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min) return Number(text);
    throw new InvalidArgumentError(`Give a whole number, ${min} or more.`);
  };
}
