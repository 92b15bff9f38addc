/** The full grammar of a game, with an error for every way of breaking it. */
import { describeCharacter, describeValue, OrecartError, type OrecartErrorCode } from "../error.ts";
import { toRows } from "../rows.ts";
import { COLOURS, type Colour, type Cubes, isColour } from "./bag.ts";

export type Game = {
  id: number;
  /** A colour that a draw does not name is 0. */
  draws: Cubes[];
  /** The most cubes of each colour in any draw. */
  smallestBag: Cubes;
};

/** One game for each line, in order. Letter case and extra spaces do not matter. */
export function parseGames(input: string | readonly string[]): Game[] {
  return [...readGames(input, true)];
}

/**
 * Yields the games one at a time. Unless `keepsDraws` is set, each game's `draws` is empty, so that a long game
 * takes no memory.
 */
export function* readGames(input: string | readonly string[], keepsDraws = false): Generator<Game> {
  const rows = toRows(input);
  if (rows.length === 0)
    throw new OrecartError("empty", 'found no games; expected lines like "Game 1: 3 red"');
  const lineOfId = new Map<number, number>();
  for (const [index, row] of rows.entries()) {
    const line = index + 1;
    if (typeof row !== "string") {
      throw new OrecartError("bad-input", `found ${describeValue(row)}; expected a string`, { line });
    }
    yield readGame(new Tokens(row, line), lineOfId, keepsDraws);
  }
}

function readGame(tokens: Tokens, lineOfId: Map<number, number>, keepsDraws: boolean): Game {
  if (!tokens.skip("game")) throw tokens.expected('"Game"');
  const id = tokens.number("the game's id");
  const earlier = lineOfId.get(id);
  if (earlier !== undefined) {
    throw tokens.error("duplicate", `found game ${id} again, after line ${earlier}; expected each id once`);
  }
  lineOfId.set(id, tokens.line);
  tokens.advance();
  if (!tokens.skip(":")) throw tokens.expected("':' after the id");

  const draws: Cubes[] = [];
  const smallestBag = { red: 0, green: 0, blue: 0 };
  do {
    const draw = readDraw(tokens);
    for (const colour of COLOURS) smallestBag[colour] = Math.max(smallestBag[colour], draw[colour]);
    if (keepsDraws) draws.push(draw);
  } while (tokens.skip(";"));
  if (tokens.current !== "") throw tokens.expected("',' or ';' or the end of the line");
  return { id, draws, smallestBag };
}

function readDraw(tokens: Tokens): Cubes {
  const draw = { red: 0, green: 0, blue: 0 };
  const named: Colour[] = [];
  do {
    const count = tokens.number("a count of cubes");
    tokens.advance();
    const colour = tokens.current.toLowerCase();
    if (!isColour(colour)) throw tokens.expected("red, green or blue");
    if (named.includes(colour)) {
      throw tokens.error("duplicate", `found ${colour} twice in one draw; expected ';' between draws`);
    }
    named.push(colour);
    draw[colour] = count;
    tokens.advance();
  } while (tokens.skip(","));
  return draw;
}

/**
 * A token is a number, a word or one other character. A sign or a fraction is part of a number, so that an error
 * can quote all of it.
 */
const TOKEN = /[ \t]*([-+]?\d+(?:\.\d+)?|[A-Za-z]+|.|$)/sy;

class Tokens {
  /** The token being looked at, which is empty at the end of the line. */
  current = "";
  private end = 0;

  constructor(
    private readonly row: string,
    readonly line: number,
  ) {
    this.advance();
  }

  advance(): void {
    TOKEN.lastIndex = this.end;
    this.current = TOKEN.exec(this.row)?.[1] ?? "";
    this.end = TOKEN.lastIndex;
  }

  skip(token: string): boolean {
    if (this.current.toLowerCase() !== token) return false;
    this.advance();
    return true;
  }

  /** The current token as a whole number. It stays current, so that an error can still point to it. */
  number(what: string): number {
    if (!/^\d+$/.test(this.current)) throw this.expected(what);
    const value = Number(this.current);
    if (Number.isSafeInteger(value)) return value;
    const reason = `found ${describeValue(this.current)}; expected at most ${Number.MAX_SAFE_INTEGER}`;
    throw this.error("overflow", reason);
  }

  expected(what: string): OrecartError {
    const found =
      this.current.length > 1 ? describeValue(this.current) : describeCharacter(this.row, this.start);
    return this.error("syntax", `found ${found}; expected ${what}`);
  }

  error(code: OrecartErrorCode, reason: string): OrecartError {
    return new OrecartError(code, reason, { line: this.line, column: this.start + 1 });
  }

  private get start(): number {
    return this.end - this.current.length;
  }
}
