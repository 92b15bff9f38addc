import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** Each folder below `src`, and each file directly in it, with those that it imports. */
function importsIn(name) {
  const root = new URL(`../../${name}/src/`, import.meta.url);
  const imports = new Map();
  for (const path of readdirSync(root, { recursive: true }).filter((each) => each.endsWith(".ts"))) {
    const [from] = path.split("/");
    const text = readFileSync(new URL(path, root), "utf8");
    for (const [, specifier] of text.matchAll(/(?:from |import\()"(\.[^"]*)"/g)) {
      const [to] = posix.join(path, "..", specifier).split("/");
      if (to !== from) imports.set(from, [...(imports.get(from) ?? []), to]);
    }
  }
  return imports;
}

test.each(["sandbox", "classroom", "grading", "judge"])(
  "imports run one way between the folders of %s",
  (name) => {
    const imports = importsIn(name);
    const circlesFrom = (trail) =>
      [...new Set(imports.get(trail.at(-1)))].flatMap((to) =>
        trail.includes(to) ? [[...trail, to].join(" > ")] : circlesFrom([...trail, to]),
      );
    expect(imports.size).toBeGreaterThan(1);
    expect([...imports.keys()].flatMap((from) => circlesFrom([from])).slice(0, 3)).toEqual([]);
  },
);
