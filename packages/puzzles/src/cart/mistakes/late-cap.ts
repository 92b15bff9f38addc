/**
 * A solution that gives up after ten million steps passes a limit on the same floors as one that never gives up.
 * Their answers cannot tell them apart, but the first has a large number or a clock in its text.
 */

/** A smaller cap, even multiplied by a small floor's area, is reached within the limits. */
const LARGE = 10_000;
const NUMBER = String.raw`(?:0x[\da-f_]+|\d[\d_']*(?:\.\d*)?(?:e\+?\d+)?)`;
const PRODUCT = new RegExp(String.raw`(?<![\w.])${NUMBER}n?(?:\s*(?:\*\*?|<<)\s*${NUMBER}n?)*`, "gi");
const CLOCK_OR_POWER =
  /\b(?:Date|now|hrtime|time|perf_counter|clock|Instant|pow|MAX_SAFE_INTEGER|INT_MAX|maxsize)\b/;

export function mayGiveUpLate(source: string): boolean {
  const code = source.replace(/\/\/.*|\/\*[\s\S]*?\*\/|^\s*# .*/gm, "");
  return (
    CLOCK_OR_POWER.test(code) ||
    (code.match(PRODUCT) ?? []).some((product) => valueOfProduct(product) >= LARGE)
  );
}

function valueOfProduct(text: string): number {
  const numberOf = (digits: string) => Number(digits.replace(/[_'n\s]/g, ""));
  const factors = text.replaceAll("<<", "*2**").split(/(?<!\*)\*(?!\*)/);
  return factors.reduce((product, factor) => {
    const [base, exponent = 1] = factor.split("**").map(numberOf);
    return product * base ** exponent;
  }, 1);
}
