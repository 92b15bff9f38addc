const KEYS: Record<string, string> = {
  " ": "play",
  arrowleft: "back",
  arrowright: "forward",
  home: "first",
  end: "last",
  l: "loop",
};
const WITH_CTRL: Record<string, string> = { z: "undo", y: "redo" };

/** The replay's action that a key asks for, unless the element with the focus has its own use for that key. */
export function actionOf(event: KeyboardEvent): string | undefined {
  if (event.defaultPrevented || event.altKey) return undefined;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) return key === "z" && event.shiftKey ? "redo" : WITH_CTRL[key];
  const owners =
    key === " "
      ? "textarea, select, button, [type=radio]"
      : key === "l"
        ? "textarea"
        : "textarea, select, input";
  return event.target instanceof Element && event.target.matches(owners) ? undefined : KEYS[key];
}
