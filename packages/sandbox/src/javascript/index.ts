export { functionsOf } from "./functions.ts";
export { plain, show } from "./show.ts";
