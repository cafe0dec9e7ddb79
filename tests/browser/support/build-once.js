import { build } from "./product.js";

export default function buildOnce() {
  process.env.GRIDPRESS_DIST = build();
}
