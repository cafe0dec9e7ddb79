// The frame that holds a game's `embed.html`, in an article or in one of the site's own pages.

/** From this width, the controls are beside the board. */
const WIDE = 640;

/**
 * Puts a new frame at the end of `holder`.
 * @type {(holder: ParentNode, address: URL, title: string) => HTMLIFrameElement}
 */
export function addFrame(holder, address, title) {
  const frame = Object.assign(document.createElement("iframe"), {
    title,
    loading: "lazy",
    allow: "clipboard-write; web-share",
    src: address.href,
  });
  frame.style.cssText = "display: block; width: 100%; max-width: 52rem; margin: auto; border: 0";
  holder.append(frame);
  // Near enough that the article hardly moves when the frame tells its real height.
  const width = frame.clientWidth;
  frame.style.height = `${width < WIDE ? Math.min(width, 472) + 305 : 390}px`;
  return frame;
}

/**
 * Gives the frame the height that its game asks for. It returns whether the message was that.
 * @type {(frame: HTMLIFrameElement, message: MessageEvent) => boolean}
 */
export function fitFrame(frame, { source, data }) {
  if (source !== frame.contentWindow || !(data?.gridpressHeight > 0)) return false;
  frame.style.height = `${data.gridpressHeight}px`;
  return true;
}
