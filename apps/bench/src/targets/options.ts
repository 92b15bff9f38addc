export const GROUPS = ["library", "start", "folder", "archives", "expect", "workers", "scale"] as const;
export type Group = (typeof GROUPS)[number];

export type TargetsOptions = { count: number; rounds: number; orecart?: string; dir?: string };
