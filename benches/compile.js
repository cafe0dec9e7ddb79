// The benchmark's rows on a first release build. `benches/run` calls it.

import { statSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../tests/browser/support/product.js";
import { inMegabytes, measure, printRow } from "./measure.js";

const folder = scratchFolder();
const { cpu } = measure({ command: ["cargo", "build", "--release", "--locked", "--target-dir", folder] });
printRow({
  work: "A first `cargo build --release`, CPU time",
  ours: `${(cpu / 60).toFixed(1)} min`,
});

const megabytes = statSync(join(folder, "release/gridpress")).size / 1e6;
printRow({ work: "The binary", ours: inMegabytes(megabytes) });
