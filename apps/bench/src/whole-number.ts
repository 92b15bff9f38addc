import { InvalidArgumentError } from "commander";

/** A parser for a flag's value. */
export const wholeNumber = (min: number, max: number) => (value: string) => {
  if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
  throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
};
