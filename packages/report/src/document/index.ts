export {
  type Block,
  type Column,
  left,
  paragraph,
  right,
  type Section,
  type Span,
  type Text,
} from "./document.ts";
export { toMarkdown } from "./markdown.ts";
