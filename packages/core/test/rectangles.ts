import fc from "fast-check";

/** Rectangles up to `side` × `side`, each drawn from one of the `mixes` of characters. */
export const rectangles = (side, mixes) =>
  fc
    .tuple(fc.integer({ min: 1, max: side }), fc.integer({ min: 1, max: side }), fc.constantFrom(...mixes))
    .chain(([height, width, mix]) => {
      const row = fc.string({ unit: fc.constantFrom(...mix), minLength: width, maxLength: width });
      return fc.array(fc.noBias(row), { minLength: height, maxLength: height });
    });
