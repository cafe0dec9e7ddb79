// Importing this adds the wording that only the extras use.

import { loadData, site } from "../play/page.js";

Object.assign(site.words, await loadData("extra-words"));
