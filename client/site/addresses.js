// Where the site is. Every built script is two folders below the assets folder.

export const assets = new URL("../../", import.meta.url);
export const root = new URL("../../", assets);
