// The buttons Export, Import and Forget, of `parts/transfer.html`.

import { say } from "../language/words.js";
import { enable, html, part } from "../site/dom.js";
import { settings } from "./settings.js";
import { exportRecord, forgetRecord, importRecord } from "./transfer.js";

/** @param {{afterExport?: () => unknown, afterImport: () => unknown, afterForgetting: () => unknown}} page */
export function enableTransfer({ afterExport, afterImport, afterForgetting }) {
  const picker = /** @type {HTMLInputElement} */ (part("file"));
  const outcome = part("transferred");
  enable("export", () => {
    outcome.textContent = say("record.exported", { file: exportRecord() });
    afterExport?.();
  });
  enable("import", () => picker.click());
  picker.onchange = async () => {
    if (picker.files?.length) outcome.textContent = say("progress.merging");
    for (const file of picker.files ?? []) outcome.textContent = await importRecord(file);
    picker.value = "";
    html.dataset.theme = settings().theme;
    afterImport();
  };
  enable("forget", () => {
    if (!confirm(say("record.confirm_forget"))) return;
    forgetRecord();
    outcome.textContent = "";
    delete html.dataset.theme;
    afterForgetting();
  });
}
