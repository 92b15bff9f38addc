export enum Way {
  North,
  East,
  South,
  West,
}

export const left = (way: Way): Way => (way + 3) % 4;
export const right = (way: Way): Way => (way + 1) % 4;
export const isLevel = (way: Way) => way === Way.East || way === Way.West;
