// Sites in other languages. Each has every level, with only a puzzle or two, and is built once for a run.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY, build, scratchFolder } from "./product.js";
import { pseudoSettings, writePseudoContent } from "./pseudo.js";
import { fillBank, sharedSite, writeFile } from "./sites.js";

const LINKS = ["About us", "Newsletter", "Contact"].map(
  (title) => `{ title = "${title}", url = "/stored/" },`,
);

/** Returns the folder of its sources. */
export function siteWithFewPuzzles(settings, addContent = () => undefined) {
  const root = scratchFolder();
  writeFile(root, "site.toml", settings.replaceAll("= 250", "= 2"));
  addContent(root);
  fillBank(root);
  return root;
}

export const buildSite = (settings, addContent) => build(siteWithFewPuzzles(settings, addContent));

export const settingsIn = (folder) => readFileSync(join(REPOSITORY, folder, "site.toml"), "utf8");
const withOthers = (settings, tags) => settings.replace("other_languages = []", `other_languages = ${tags}`);

/** German, with French and Spanish, and a Polish that has only two lines so far. */
export const germanSite = () =>
  sharedSite("german", () =>
    buildSite(withOthers(settingsIn("translations/de"), '["fr", "es", "pl"]'), (root) =>
      writeFile(
        root,
        "content/pl/strings.toml",
        '[play]\nhint_placed = "{cell} to {digit}."\nempty = "puste"',
      ),
    ),
  );

/** English, with German, French and Spanish. With no other game to lend them, every lesson has a page. */
export const variantsAlone = () =>
  sharedSite("variants-alone", () =>
    buildSite(
      withOthers(settingsIn("."), '["de", "fr", "es"]').replace(
        /(?<!\[variant\])\nenabled = true/g,
        "\nenabled = false",
      ),
    ),
  );

/** The made-up language with three links of the owner's, and its right-to-left form in `he/`. */
export const pseudoSite = () =>
  sharedSite("pseudo", () => {
    const settings = settingsIn(".").replace("navigation = [", `navigation = [${LINKS.join("")}`);
    return buildSite(withOthers(pseudoSettings(settings, "ru"), '["he"]'), (root) => {
      writePseudoContent(root, "content", "ru");
      writePseudoContent(root, "content/he", "he");
    });
  });

const WELSH = `[terms]
rows = "rhesi {number}"
[dates]
day_of_month = "{day} {month}"
month_of_year = "mis {month} {year}"
months = "Ionawr, Chwefror, Mawrth, Ebrill, Mai, Mehefin, Gorffennaf, Awst, Medi, Hydref, Tachwedd, Rhagfyr"
weekdays = "Ll, M, M, I, G, S, S"`;
const BOSNIAN = `terms.rows = "redovi {number}"
dates.months = "januar, februar, mart, april, maj, juni, juli, august, septembar, oktobar, novembar, decembar"`;

/** Arabic with only one line so far, and Welsh and Bosnian with their dates and little else. It has only Sudoku. */
export const barelyTranslatedSite = () =>
  sharedSite("barely-translated", () =>
    buildSite(
      `language = "ar"
      other_languages = ["cy", "bs"]
      sudoku = { dailies = 2, levels = [{ id = "gentle", grade = 1 }] }
      calcudoku.enabled = false`,
      (root) => {
        writeFile(root, "content/strings.toml", '[play]\nhint_placed = "الخانة {cell} هي {digit}."');
        writeFile(root, "content/cy/strings.toml", WELSH);
        writeFile(root, "content/bs/strings.toml", BOSNIAN);
      },
    ),
  );
