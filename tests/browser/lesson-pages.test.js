// The way from a lesson back to the game, and the method page's table on a phone.

import { expect, test } from "./support/fixtures.js";
import { daily } from "./support/puzzles.js";

const back = (you) => you.page.getByRole("link", { name: "Back to the game" });

for (const [name, fragment] of [
  ["a numbered puzzle that is not begun", () => "#level=tough&number=7"],
  ["the player's own puzzle", () => `#puzzle=${daily("sudoku", "tough").puzzle.replaceAll(".", "0")}`],
]) {
  test(`the list of lessons, and a lesson beyond it, lead back to ${name}`, async ({ you }) => {
    await you.open(`sudoku/${fragment()}`);
    await expect(you.cells).toHaveCount(81);
    const address = `${you.url}sudoku/${fragment()}`;
    await you.page.locator("footer a[href$='sudoku/techniques/']").click();
    await expect(back(you).first()).toHaveAttribute("href", address);
    await you.page.getByRole("link", { name: "Forcing net" }).click();
    await expect(back(you).first()).toBeInViewport();
    await expect(back(you).last()).toHaveAttribute("href", address);
    await back(you).last().click();
    await expect(you.page).toHaveURL(address);
  });
}

test("from a hint's lesson, even after its drills, the way back is to that hint", async ({ you }) => {
  await you.open("sudoku/#level=gentle&number=3");
  await you.button("Hint").click();
  const lesson = you.status.getByRole("link");
  const technique = await lesson.textContent();
  await lesson.click();
  await you.button("Start the drills").click();
  await you.says("Drill 1 of");
  await back(you).last().click();
  await expect(you.page).toHaveURL(/#level=gentle&number=3$/);
  await you.says(technique);
});

test("a lesson that is opened afresh leads to the game", async ({ you }) => {
  await you.visit("killer/techniques/rule-of-45/");
  await back(you).first().click();
  await expect(you.page).toHaveURL(/killer\/#level=easy/);
});

test("on a phone, the table of techniques keeps its first column and its header in view", async ({
  player,
}) => {
  const you = await player({ viewport: { width: 360, height: 640 } });
  await you.visit("sudoku/method/");
  const table = you.page.locator(".table", { hasText: "Swordfish" });
  await table.evaluate((box) => {
    box.scrollIntoView();
    box.scrollTo(box.scrollWidth, box.scrollHeight);
  });
  await expect(table.locator("tbody td").first()).not.toBeInViewport();
  for (const cell of ["thead th:last-child", "tr:last-child td:last-child", "tbody tr:last-child th"])
    await expect(table.locator(cell)).toBeInViewport({ ratio: 0.9 });
});

test("a lesson that variants share with Sudoku has their terms, and leads back to the variant", async ({
  you,
}) => {
  await you.open("sudoku/#level=gentle&number=3");
  await you.open("variant/#practise=x-wing");
  await expect(you.page).toHaveURL(/puzzle=/);
  const address = you.page.url();
  await you.status.getByRole("link", { name: "X-wing" }).click();
  await expect(you.page).toHaveURL(`${you.url}sudoku/techniques/x-wing/?from=variant`);
  await you.button("Start the drills").click();
  await you.says("Drill 1 of");
  await you.page.reload();
  await expect(you.page.locator(".terms")).toBeVisible();
  await expect(you.part("practice").getByRole("link")).toHaveAttribute(
    "href",
    `${you.url}variant/#practise=x-wing`,
  );
  await expect(back(you).last()).toHaveAttribute("href", address);
  await back(you).last().click();
  await expect(you.page).toHaveURL(address);

  await you.visit("sudoku/techniques/x-wing/?from=variant");
  await you.page.locator("[rel=next]").click();
  await expect(you.page).toHaveURL(/swordfish/);
  await expect(back(you).last()).toHaveAttribute("href", address);
  await you.visit("sudoku/techniques/unique-rectangle/?from=variant");
  await expect(back(you).last()).toHaveAttribute("href", address);
  await expect(you.part("practice").getByRole("link")).toHaveAttribute("href", /sudoku\/#practise=/);

  for (const query of ["", "?from=../elsewhere"]) {
    await you.visit(`sudoku/techniques/x-wing/${query}`);
    await expect(back(you).last()).toHaveAttribute("href", `${you.url}sudoku/#level=gentle&number=3`);
    await expect(you.page.locator(".terms")).toBeHidden();
  }
});
