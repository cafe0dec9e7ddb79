// Importing this adds the wording that only the extras use.

// @ts-expect-error The build writes it.
import words from "../../data/extra-words.js";
import { site } from "../play/page.js";

Object.assign(site.words, words);
