import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const findChromium = () =>
  find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome", "chrome.exe"]);
export const findFirefox = () => find("FIREFOX", ["firefox-esr"]);

/** The browser named by the variable, or else one on PATH. An empty variable means none. */
function find(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  return process.env[variable] ?? onPath;
}
