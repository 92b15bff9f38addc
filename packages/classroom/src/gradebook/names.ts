/** When two spellings are the same name. Case, accents and punctuation do not matter; digits and breaks do. */

/** Excel drops the zeros that begin a number. */
export const idKey = (id: string) => id.toLowerCase().replace(/^0+(?=\d+$)/, "");

export function wordsOf(name: string): string[] {
  const plain = name.normalize("NFKD").replace(/[\u0300-\u036f'’]/g, "");
  return plain.toLowerCase().match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];
}

/** `T1-11` and `t 1 11` have the same key, and `T11-1` has another. */
export const nameKey = (name: string) => idKey(wordsOf(name).join(" "));

/** `AdaQuill` shows where its parts break by its capitals. */
export const withBreaks = (name: string) => name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");

/** The keys of a person's name with either part first: `Ada Quill` is also `Quill, Ada`. Numbers keep their order. */
export function personKeys(name: string): string[] {
  const words = wordsOf(name);
  if (/\p{N}/u.test(name)) return [nameKey(name)];
  return words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(" "));
}

/** Canvas runs the parts of a name together, as in `quillada`, so its names cannot show where they break. */
export const canvasKey = (key: string) => key.replace(/(?<!\d) | (?!\d)/g, "");

const TEAM_WORD =
  /^(?:team|group|grp|gruppe|groupe|groep|grupo|gruppo|grupp|grupa|equipe|equipo|squad|pair|lab|table)s?$/;

/** A person on Moodle has two names or more, and no number among them. */
export function looksLikeTeam(name: string): boolean {
  const words = wordsOf(name);
  return words.length < 2 || words.some((word) => TEAM_WORD.test(word) || /\p{N}/u.test(word));
}
