/** Dishes that a search at each start would take too long to find. They were found by changing random ones a square at a time. */

/**
 * This dish has a different load after 1,000 spins than after 1,000,000,000. Nearly every random dish is at the
 * same point of its loop after both, so it would not catch a solution that stops at 1,000.
 */
export const CATCHES_THOUSAND_SPINS = [
  "O#..#.O..O#...",
  "##.O.O.#...O#.",
  "#O##......#.O.",
  ".OO##O#O.#OO#.",
  ".#..OO..O##...",
  "...#.O....#O..",
  ".O..O#.#....#O",
  "#.#..OO..O#...",
  ".OOO..#.#...OO",
  "O#...O.#..OO#.",
  ".OO.O##.O..O#.",
  ".#..O.##..#OO#",
  "....#...##..O.",
  "#..O#.#..OO#O.",
];

/** Up to five loads in a row repeat before the dish does. */
export const REPEATS_ITS_LOADS = [
  ".OO........O",
  "OOO.OO..#...",
  "#O...#.O....",
  "#.O.....O...",
  "O#...O..##.O",
  "..OOO##.O#..",
  "O....#.###.#",
  ".#O.........",
  ".O..OO....#.",
  "OO...#O..#..",
  "O....#.O.#..",
  "OO#.#O.#.#O.",
];

/** The load with which its loop begins comes again before the loop ends. */
export const REPEATS_A_LOAD_IN_ITS_LOOP = [
  "###...O.##",
  ".O..##...#",
  "#....O.#.O",
  "O..#O.....",
  "#..O......",
  "..#O.#O...",
  "...O#.....",
  ".##....#..",
  "..O...O..#",
  ".........O",
];

/** Its loop is over 20 spins long. */
export const HAS_A_LONG_LOOP = [
  "###.OO..#O##",
  ".O.#.##O##O.",
  "#....##.#...",
  "O..O.#...O#O",
  ".O.....O#..O",
  ".#O#..#....#",
  "..#.OOO.##.#",
  "OO.##...O..O",
  ".#......OO..",
  ".OO##....O#O",
  "..O....OO.#.",
  "OO...#OO....",
];

/** Its loop begins at spin 101. */
export const LOOPS_LATE = [
  "..O.O.#OOOO.#.O.O.#....#...#.",
  "O.OOOOO.O#O..#O.#O.....#.....",
  "OO#.O.OOO#O..O.#...##O..#....",
  "#.#..OOO.O.OO......#.O#......",
  "OO.##OOO#O##...O.#O#.........",
  "#OOO#O#OO.O##OO.O...O.......#",
  ".OO.#O...O#O..O...OO..O###...",
  ".O#.O#OO....#O..O#O........#.",
  "OO..O..#..OO...#...###.#O....",
  "OO..O##..OO....OOO.....#.#.O.",
  "#O#..O...##....##OOO.#..#....",
  ".#.OO.#...OOOO.O.OO.O..#.#...",
  ".##.OO.O.##..#...#......#....",
  ".#.OO....O#..#O..####........",
  "#...#...O#.O.##.###O..O......",
  "O#.O#...###.O.O..#...........",
  ".OO.#O..#.....#OO#.O..#O..#.#",
  "OO..OO......O..O..OO..#O.....",
  ".O.O.O..#...OO...#...##..O..#",
  "..........O....#....#..##....",
  ".O.##..O........O......#.....",
  "O...#......O#.O..O.O......#..",
  "O.O....#.O#.O..O...O..O...O#.",
  "..O.O...#...O.##O#O.......#..",
  "..#OOO.O.O.#.#........#.O..#.",
  ".....##...O##..#O.........#.O",
  "##..#.O.OO#...#.....#.##.....",
  ".##O##..O#..#..............#.",
  "..#..O#.....OO#O.............",
];
