/** A floor as the flat, bordered array that every strategy runs on. */
export type Grid = {
  /** May be longer than the floor: only the first `size` belong to it. */
  squares: Uint8Array;
  size: number;
  stride: number;
  height: number;
  width: number;
  /** The index of `S`. */
  start: number;
  switches: number;
};
