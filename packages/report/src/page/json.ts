/** JSON that cannot end the script element that holds it. */
export function embeddedJson(data: unknown): string {
  return JSON.stringify(data).replaceAll("<", "\\u003c");
}
