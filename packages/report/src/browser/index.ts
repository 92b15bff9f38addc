export { changeAddress } from "./address.ts";
export { openDialog } from "./dialog.ts";
export { fill, find, onPress, saveFile, setEnabled } from "./dom.ts";
