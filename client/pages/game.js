// A game's page, on the site or in someone else's frame.

import { GamePage } from "../game/page.js";
import { markBorrowedWords } from "../language/borrowed.js";
import { isFramed } from "../site/data.js";

markBorrowedWords(document.body);
const page = new GamePage();
page.start();
if (isFramed) import("../embed/frame.js").then(({ tendFrame }) => tendFrame(page));
