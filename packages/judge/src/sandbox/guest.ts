/**
 * What runs inside the sandbox before a solution does: a console and a CommonJS loader. A solution can tamper
 * with all of it and gain nothing, since the host counts the work, caps the output and compares the answers.
 */
export const GUEST = `(function (emit, cap) {
  "use strict";
  const ITEMS = 40;
  const quote = JSON.stringify;
  function list(items, describe) {
    const shown = [];
    for (const item of items) {
      if (shown.length === ITEMS) return shown.join(", ") + ", …";
      shown.push(describe(item));
    }
    return shown.join(", ");
  }

  let values = 0;
  function inspect(value, depth) {
    if (typeof value === "string") return quote(value.slice(0, 200));
    if (typeof value === "bigint") return value + "n";
    if (typeof value === "function") return "a function";
    if (typeof value !== "object" || value === null) return String(value);
    if (value instanceof Promise) return "a Promise";
    if (value instanceof Error) return String(value);
    if (value instanceof Number) return "a Number object";
    if (depth > 3 || ++values > 200) return "…";
    const inner = (item) => inspect(item, depth + 1);
    if (value instanceof Map) return "Map {" + list(value, ([k, v]) => inner(k) + " => " + inner(v)) + "}";
    if (value instanceof Set) return "Set {" + list(value, inner) + "}";
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return "[" + list(value, inner) + "]";
    return "{" + list(Object.keys(value), (key) => key + ": " + inner(value[key])) + "}";
  }
  function show(value) {
    values = 0;
    try {
      return inspect(value, 0);
    } catch {
      return "an object";
    }
  }

  let room = cap;
  function log(...items) {
    if (room < 0) return;
    const line = items.map((item) => (typeof item === "string" ? item : show(item))).join(" ");
    emit(line.slice(0, room + 1));
    room -= line.length + 1;
  }
  const console = { assert: (holds, ...items) => void (holds || log("Assertion failed", ...items)) };
  for (const name of "log info warn error debug trace dir table group groupCollapsed".split(" ")) console[name] = log;
  for (const name of "groupEnd time timeEnd timeLog count countReset clear".split(" ")) console[name] = () => {};
  globalThis.console = console;
  globalThis.global = globalThis;

  const files = [];
  function run(file) {
    file.module = { exports: {} };
    return file.body(file.module.exports, (specifier) => {
      const target = files[file.imports[specifier]];
      if (target) {
        if (!target.module) run(target);
        return target.module.exports;
      }
      const cause = specifier[0] === "." ? "no such file was handed in" : "a solution can import only its own files";
      throw Object.assign(new Error("cannot import " + quote(specifier) + ": " + cause), { name: "ImportError" });
    }, file.module);
  }

  let solution;
  let topLevel = () => {
    throw new Error("an await at the top level never finished");
  };
  return {
    show,
    define: (body, imports) => void files.push({ body, imports }),
    load() {
      Promise.resolve(run(files[0])).then(
        (declared) => (topLevel = () => declared),
        (error) => (topLevel = () => { throw error; }),
      );
    },
    choose() {
      const declared = topLevel();
      const exported = files[0].module.exports;
      const choices = [exported?.oreRun, declared, exported?.default, exported?.default?.oreRun, exported];
      solution = choices.find((choice) => typeof choice === "function");
      return solution !== undefined;
    },
    call(rows) {
      room = cap;
      return solution(rows);
    },
  };
})`;
