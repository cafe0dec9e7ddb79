// Variants of kinds that no level has.

import { INKALA } from "./hard-puzzles.js";

/** The standard ladder finishes them, and they have every rule between them. */
export const MIXED_VARIANTS = [
  "variant:..........1..32...............6....._rising_cage:32-42-41=13_thermo:53-63-62-61_arrow:55:55-45-46_white:24-23_black:34-33_odd:32_even:24_renban:23-24-25-15_whisper:33-43-53",
  "variant:....3.4.....543................5...1_antiknight_littlekiller:13-22-31=13_sandwich:41-42-43-44-45-46=0_xv:66-56=5_minimum:42_maximum:61_quadruple:55-56-65-66=51_palindrome:43-42-52-53-54",
  "variant:.31..........5.....45...._regions:1112211322433324453544555_clone:45-55:14-24_between:32-33-34_regionsum:44-34-33-32_pencil:12=34",
  "variant:.......................67....14.2.......56.8.2.....1..7.8......._antiking_disjoint_falling_extra:14-13-23-33",
  "variant:....3.3..2.4.......6..............4._nonconsecutive",
  "variant:1..5.......1....6...31...3.........._noxv",
  "variant:.......3.6...4..2...54....2........._noratio",
];

/** Its one marking is on a given, so it is as hard as that Sudoku. */
export const HARD_VARIANT = `variant:${INKALA}_even:11`;

export const SMALL_THERMO = "variant:.....4.....3...2_thermo:11-12-13";
