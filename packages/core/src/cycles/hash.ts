/** MurmurHash3's finaliser (Austin Appleby), cut to 30 bits so that every engine keeps it a small integer. */
export function mix(bits: number): number {
  const a = Math.imul(bits ^ (bits >>> 16) ^ 0x9e3779b9, 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return (b ^ (b >>> 16)) >>> 2;
}

const float = new Float64Array(1);
const halves = new Int32Array(float.buffer);

export function hashNumber(value: number): number {
  if ((value | 0) === value) return mix(value);
  // NaN has many bit patterns.
  if (Number.isNaN(value)) return 0;
  float[0] = value;
  return mix(halves[0] ^ mix(halves[1]));
}

export function hashText(text: string): number {
  let hash = text.length;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return mix(hash);
}
