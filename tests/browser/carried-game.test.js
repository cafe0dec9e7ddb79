// A game on its way from an article's frame to the full site.

import { inFrame, inNewTab, keepFramesStorageApart, read } from "./support/article.js";
import { expect, test as base } from "./support/fixtures.js";
import { daily } from "./support/puzzles.js";

const easy = daily("calcudoku", "easy");

const test = base.extend({
  /** Gives the player in the frame, and what presses its link to the full site. */
  embed: ({ serve, player, server }, use) =>
    use(async (attributes = 'game="calcudoku"') => {
      const element = `<gridpress-puzzle ${attributes}></gridpress-puzzle>`;
      const reader = await read({ serve, player }, server, element, { script: keepFramesStorageApart });
      const you = await inFrame(reader);
      async function goOn() {
        const atSite = await inNewTab(reader, you.part("full-site"));
        await atSite.cells.first().waitFor();
        return atSite;
      }
      return { you, goOn, clock: reader.page.clock };
    }),
});

test("it arrives with its clock and its undo, and is not marked as helped", async ({ embed }) => {
  const { you, goOn, clock } = await embed();
  await you.fill(easy.solution, 3);
  await clock.runFor(65_000);
  const atSite = await goOn();
  await atSite.says("Your game has come with you.");
  await expect(atSite.page).toHaveURL(you.url + easy.path);
  await atSite.press("Control+z");
  await expect.poll(atSite.emptyCells).toHaveLength(4);
  await atSite.fill(easy.solution);
  await atSite.says(/Solved in 1:\d\d\./);
});

test("a solved puzzle arrives solved, even over a game that came before", async ({ embed }) => {
  const { you, goOn } = await embed();
  await you.fill(easy.solution, 2);
  await (await goOn()).page.close();
  await you.fill(easy.solution);
  await you.says("Solved");
  const atSite = await goOn();
  await atSite.says(await you.status.locator("strong").textContent());
  await atSite.hasDigits(easy.solution);
  await expect(atSite.part("finish")).toContainText("Streak 1");
});

test("a second press leaves newer progress alone, and brings what is new in the frame", async ({ embed }) => {
  const { you, goOn } = await embed('puzzle="..41..2..1..23.."');
  await you.enter(0, 3);
  await you.enter(1, 2);
  let atSite = await goOn();
  await atSite.hasDigits("3241..2..1..23..");
  await expect(atSite.status).not.toContainText("hardest");
  await atSite.press("Control+z", "Control+z");
  await atSite.enter(15, 4);
  await atSite.page.close();

  atSite = await goOn();
  await atSite.says("already gone further here");
  await atSite.hasDigits("..41..2..1..23.4");
  await atSite.page.close();

  await you.enter(4, 1);
  atSite = await goOn();
  await atSite.says("in both places");
  await atSite.hasDigits("32411.2..1..23..");
  await atSite.press("Control+z");
  await atSite.hasDigits("..41..2..1..23.4");
});

test("a copy of the link asks whose game it is, and a damaged one changes nothing", async ({
  embed,
  player,
}) => {
  const { you } = await embed();
  await you.fill(easy.solution);
  await you.part("full-site").focus();
  const path = (await you.part("full-site").getAttribute("href")).slice(you.url.length);
  const other = await player();
  await (await other.open(path.slice(0, -9))).says("damaged");
  await (await other.open(path)).says("Is it yours?");
  expect(JSON.stringify(await other.stored())).not.toContain("solved:");
  await other.button("Yes, go on with it").click();
  await other.says("Solved");
});
