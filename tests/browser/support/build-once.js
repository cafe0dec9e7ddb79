import { build, scratchFolder } from "./product.js";

export default function buildOnce() {
  process.env.GRIDPRESS_DIST = build();
  process.env.GRIDPRESS_SHARED_SITES = scratchFolder();
}
