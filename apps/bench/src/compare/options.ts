export type Outputs = { json?: string; csv?: string; markdown?: string; report?: string; svg?: string };

export type Variant = { label?: string; file: string };

export type CompareOptions = Outputs & {
  strategy?: string[];
  /** Names and files. */
  workload?: string[];
  floors?: string[];
  variant?: Variant[];
  puzzle?: string;
  peer?: string[];
  large?: boolean;
  quick?: boolean;
  rounds?: number;
  seed: number;
  /** In seconds. */
  timeout: number;
  baseline?: string;
  against?: string;
  /** In percent. */
  threshold: number;
  cpuProf?: string;
};
