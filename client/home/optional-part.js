// An owner's own `home.html` may leave out the game to resume, the best streak and each game's pick.

/** @type {(name: string) => HTMLElement | null} */
export const optionalPart = (name) => document.querySelector(`[data-part=${name}]`);
