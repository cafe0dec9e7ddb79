// "More tools", as a player uses them.

import { expect } from "@playwright/test";

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

export const toolbar = (you) => you.page.getByRole("group", { name: "More tools" });

export async function showTools(you) {
  await you.choose("More tools");
  await expect(toolbar(you)).toBeVisible();
  return you;
}

export const pressInDrawer = (you, name) => you.pressIn("drawer", name);

export const cellSays = (you, cell, pattern) => expect(you.cells.nth(cell)).toHaveAccessibleName(pattern);

/** The saved game of a puzzle from `puzzles.js`. */
export async function storedSave(you, { id }) {
  const [, text] = Object.entries(await you.stored()).find(([key]) => key.endsWith(`game:${id}`));
  return JSON.parse(text);
}
