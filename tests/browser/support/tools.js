// "More tools", as a player uses them.

import { expect } from "@playwright/test";

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

export const toolbar = (you) => you.page.getByRole("group", { name: "More tools" });

export async function showTools(you) {
  await you.button("More tools").click();
  await expect(toolbar(you)).toBeVisible();
  return you;
}

export async function pressInDrawer(you, name) {
  await you.button("Other").click();
  await you.button(name).click();
}

export const cellSays = (you, cell, pattern) => expect(you.cells.nth(cell)).toHaveAccessibleName(pattern);

/** The saved game of a puzzle from `puzzles.js`. */
export async function storedSave(you, { id }) {
  const [, text] = Object.entries(await you.stored()).find(([key]) => key.endsWith(`game:${id}`));
  return JSON.parse(text);
}
