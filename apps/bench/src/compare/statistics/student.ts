/**
 * The t within which Student's distribution has this share of its mass.
 *
 * With t = √n tan θ the density is proportional to cosⁿ⁻¹ θ on a finite range, so a plain sum integrates it.
 */
export function criticalT(confidence: number, degrees: number): number {
  const strips = 4000;
  const width = Math.PI / 2 / strips;
  const areas = Array.from(
    { length: strips },
    (_, strip) => Math.cos((strip + 0.5) * width) ** (degrees - 1),
  );
  let left = confidence * areas.reduce((sum, area) => sum + area);
  let strip = 0;
  while (left > areas[strip]) left -= areas[strip++];
  return Math.sqrt(degrees) * Math.tan((strip + left / areas[strip]) * width);
}
