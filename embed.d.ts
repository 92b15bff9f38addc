/** See packages/loader/src/embed.ts. */
declare module "*?embed" {
  const text: string;
  export default text;
}

declare module "*?raw" {
  const text: string;
  export default text;
}

declare module "*?gzip" {
  const base64: string;
  export default base64;
}
