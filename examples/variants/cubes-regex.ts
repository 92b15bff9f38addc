// A whole solver for `--puzzle cubes`: regular expressions, and a function for each part.
const most = (game: string, colour: string) =>
  Math.max(0, ...(game.match(new RegExp(`\\d+(?= ${colour})`, "g")) ?? []).map(Number));

const games = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((game) => ({
      id: Number(/\d+/.exec(game)?.[0]),
      red: most(game, "red"),
      green: most(game, "green"),
      blue: most(game, "blue"),
    }));

export const part1 = (text: string) =>
  games(text).reduce((sum, { id, red, green, blue }) => sum + (red <= 12 && green <= 13 && blue <= 14 ? id : 0), 0);

export const part2 = (text: string) => games(text).reduce((sum, { red, green, blue }) => sum + red * green * blue, 0);
