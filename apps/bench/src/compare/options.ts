export type CompareOptions = {
  strategy?: string[];
  workload?: string[];
  floors?: string[];
  variant?: string[];
  large?: boolean;
  quick?: boolean;
  rounds?: number;
  seed: number;
  timeout: number;
  json?: string;
  csv?: string;
  markdown?: string;
  report?: string;
  svg?: string;
  baseline?: string;
  cpuProf?: string;
};
