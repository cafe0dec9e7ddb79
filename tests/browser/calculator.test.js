// The calculator on Killer's page of combinations.

import { assertAccessible } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { layoutFaults } from "./support/layout.js";
import { PHONE } from "./support/product.js";

const PAGE = "killer/combinations/";

const digit = (you, group, value) =>
  you.page.getByRole("group", { name: group }).getByRole("checkbox", { name: value });
const lists = (you, ways) => expect(you.part("matches").locator("td span")).toHaveText(ways);

test("it narrows by sum, cells, and digits in or out, and keeps the question after Back", async ({
  player,
}) => {
  const you = await player(PHONE);
  await you.visit(PAGE);
  await you.page.getByLabel("Sum").fill(" ９");
  await lists(you, ["1+8", "2+7", "3+6", "4+5", "1+2+6", "1+3+5", "2+3+4"]);
  await you.page.getByLabel("Cells").selectOption("3");
  await digit(you, "Must have", "2").check();
  await lists(you, ["1+2+6", "2+3+4"]);
  await expect(you.part("found").getByRole("definition")).toHaveText(["2", "2", "5 7 8 9"]);
  await digit(you, "Cannot have", "2").check();
  await expect(digit(you, "Must have", "2")).not.toBeChecked();
  await lists(you, ["1+3+5"]);
  await expect.poll(() => layoutFaults(you.page)).toEqual([]);
  await assertAccessible(you, "the calculator");

  await you.link("cage digits").click();
  await expect(you.page).toHaveURL(/cage-digits/);
  await you.page.goBack();
  await lists(you, ["1+3+5"]);

  await you.page.getByLabel("Sum").fill("x");
  await expect(you.page.getByRole("status")).toHaveText("No combination fits.", { useInnerText: true });
  await you.button("Clear").click();
  await expect(you.part("prompt")).toBeVisible();
  await lists(you, []);
});

test("without scripts there is the whole table, and no calculator", async ({ player }) => {
  const you = await player({ javaScriptEnabled: false });
  await you.page.goto(you.url + PAGE);
  await expect(you.page.getByRole("table")).toHaveCount(8);
  await expect(you.part("calculator")).toBeHidden();
});
