/** See ../embed.ts. */
declare module "*?embed" {
  const text: string;
  export default text;
}
