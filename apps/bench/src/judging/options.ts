export type JudgingOptions = { submissions: number; rounds: number };
