// The help that was on show when the player followed a link, as to a lesson. It is kept in the page's
// entry in the history, so that Back returns to it.

/** @import {Scene} from "../game/scene.js" */

/** @typedef {{isWalkthrough: boolean, page?: number, showsWorking: boolean}} Bookmark */

/** @returns {Bookmark | undefined} */
export const readBookmark = () => history.state?.bookmark;

/** @param {Scene} scene */
export function leaveBookmark({ guide, showsWorking }) {
  if (!guide.hint && !guide.isWalkthrough) return;
  const bookmark = {
    isWalkthrough: !!guide.isWalkthrough,
    page: guide.pages?.index,
    showsWorking: !!showsWorking,
  };
  history.replaceState({ bookmark }, "");
}

export function dropBookmark() {
  if (readBookmark()) history.replaceState(null, "");
}
