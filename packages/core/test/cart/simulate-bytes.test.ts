import fc from "fast-check";
import { expect, test } from "vitest";
import { parseFloor } from "../../src/cart/floor.ts";
import { simulate } from "../../src/cart/simulate.ts";
import { simulateBytes } from "../../src/cart/simulate-bytes.ts";
import { CART_STRATEGIES } from "../../src/cart/strategies.ts";

const text = fc
  .tuple(
    fc.integer({ min: 1, max: 14 }),
    fc.oneof(fc.integer({ min: 1, max: 14 }), fc.integer({ min: 61, max: 65 })),
  )
  .chain(([height, width]) =>
    fc.tuple(
      fc.array(fc.constantFrom(..."......**##//\\\\T"), {
        minLength: height * width,
        maxLength: height * width,
      }),
      fc.nat(height * width - 1),
      fc.constantFrom("\n", "\r\n"),
      fc.boolean(),
      fc.constant(width),
    ),
  )
  .map(([squares, start, end, isEnded, width]) => {
    const rows = squares
      .with(start, "S")
      .join("")
      .match(new RegExp(`.{${width}}`, "g"));
    return rows.join(end) + (isEnded ? end : "");
  });
const slip = fc.option(fc.tuple(fc.nat(), fc.nat(1), fc.constantFrom("", ..."S.s \r\n\0é")), { freq: 2 });
const options = fc.record({
  strict: fc.boolean(),
  strategy: fc.constantFrom(...CART_STRATEGIES),
  maxSteps: fc.constantFrom(5, 5000),
});

function attempt(run) {
  try {
    return run();
  } catch (error) {
    return error.code === "does-not-fit" ? error.code : undefined;
  }
}

test("bytes give the run of their rows, and only a wide or untidy floor is left to those", () => {
  const property = fc.property(text, slip, options, (clean, slip, options) => {
    const at = slip ? slip[0] % clean.length : 0;
    const given = slip ? clean.slice(0, at) + slip[2] + clean.slice(at + slip[1]) : clean;
    const run = attempt(() => simulateBytes(Buffer.from(given), options));
    if (run === undefined && (slip || /.{64}/.test(given))) return;
    expect(run).toEqual(attempt(() => simulate(parseFloor(given, options), options)));
  });
  fc.assert(property, { seed: 17, numRuns: 1000 });
});

test("a row of nothing but switches or starts carries into no other count", () => {
  const switches = `${"T".repeat(63)}\nS${"T".repeat(62)}`;
  expect(simulateBytes(Buffer.from(switches), {})).toEqual(simulate(parseFloor(switches)));
  expect(simulateBytes(Buffer.from("S".repeat(63)), {})).toBeUndefined();
  expect(simulateBytes(new Uint8Array(), {})).toBeUndefined();
});
