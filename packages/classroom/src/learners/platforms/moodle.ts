import type { Platform } from "../learner.ts";

/** `Ada Quill_5501_assignsubmission_file`, which may go on with `_` and the file's name. */
export const moodle: Platform = () => (item) => {
  const [, name, id = "", path] = /^(.+?)(?:_(\d*))?_assignsubmission_[a-z]+(?:_(.*))?$/.exec(item) ?? [];
  return name ? { name, id, path } : undefined;
};
