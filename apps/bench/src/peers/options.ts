export const PEER_PUZZLES = ["cubes", "dish", "route"] as const;
export type PeerPuzzle = (typeof PEER_PUZZLES)[number];

export type PeersOptions = {
  peer: string;
  puzzle?: PeerPuzzle;
  inputs: number;
  rounds: number;
  seed: number;
  timeout: number;
};
