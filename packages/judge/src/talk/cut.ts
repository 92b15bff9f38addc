/** Both ends of an output, since the answers usually come last. */
export function cut(output: string, most: number): string {
  if (output.length <= most) return output;
  const half = Math.floor(most / 2);
  return `${output.slice(0, half)}\n… (the middle was dropped)\n${output.slice(output.length - half)}`;
}
