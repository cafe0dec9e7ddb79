// The built site's modules in Node, with a clock that stands still and storage for as many browsers as a
// test likes.

import { test as base } from "@playwright/test";
import { NOON } from "../../browser/support/puzzles.js";
import { client } from "./client.js";

const MODULES = [
  "board/moves",
  "record/ids",
  "record/storage",
  "game/session",
  "game/catalogue",
  "game/days",
  "record/transfer",
  "record/record",
];

/** Its entries are its own properties, as a browser's are. */
class Storage {
  get length() {
    return Object.keys(this).length;
  }

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, value) {
    this[key] = value;
  }

  removeItem(key) {
    delete this[key];
  }
}

export const test = base.extend({
  /** `site(game, ...moreModules)` gives the modules' exports, and the helpers below. */
  async site({}, use) {
    const [now, createObjectURL, timezone] = [Date.now, URL.createObjectURL, process.env.TZ];
    process.env.TZ = "UTC";
    await use(async (game, ...names) => {
      const page = await client(game)(...MODULES, ...names);
      const setTime = (time) => (Date.now = () => new Date(time).getTime());
      const useDevice = (storage = new Storage()) => (globalThis.localStorage = storage);
      setTime(NOON);
      useDevice();
      globalThis.navigator ??= {};
      /** The file that Export would download. */
      function exported() {
        let file;
        URL.createObjectURL = (blob) => void (file = blob);
        page.exportRecord();
        return file;
      }
      return { ...page, setTime, useDevice, exported };
    });
    Object.assign(Date, { now });
    Object.assign(URL, { createObjectURL });
    if (timezone) process.env.TZ = timezone;
    else delete process.env.TZ;
    delete globalThis.localStorage;
  },
});
