// A player's record as a file.

export async function importRecord(you, buffer) {
  await you.page.locator("[data-panel=transfer]").scrollIntoViewIfNeeded();
  await you.page.waitForFunction(() => document.querySelector("[type=file]").onchange);
  await you.page
    .locator("[type=file]")
    .setInputFiles({ name: "record.json", mimeType: "application/json", buffer });
}
