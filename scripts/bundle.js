// Bundles `client/` into `static/`. The output is committed, so that building a site needs no Node.
//   --check  Only fails if the committed output is not what the source gives.

/** @import {BuildOptions, Metafile, OutputFile, Plugin} from "esbuild" */
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { build } from "esbuild";
import { minify } from "terser";

const REPOSITORY = dirname(import.meta.dirname);
const SCRIPTS = "static/assets/js";
const ON_DEMAND = "on-demand";

/** Each is a folder: `page.js`, and whatever that loads on demand. */
const PAGES = {
  game: "client/pages/game.js",
  home: "client/pages/home.js",
  lesson: "client/pages/lesson.js",
  own: "client/pages/own.js",
  posts: "client/pages/posts.js",
  progress: "client/pages/progress.js",
  sheets: "client/pages/sheets.js",
  copy: "client/offline/copy.js",
};

/** Each is one file, which runs as a classic script or as a module. */
const SINGLE_FILES = {
  "static/sw.js": "client/offline/worker/main.js",
  "static/embed.js": "client/embed/element.js",
  "static/add-slash.js": "client/pages/add-slash.js",
  [`${SCRIPTS}/site.js`]: "client/pages/every-page.js",
  [`${SCRIPTS}/calculator.js`]: "client/pages/calculator.js",
  [`${SCRIPTS}/folded-links.js`]: "client/pages/folded-links.js",
  [`${SCRIPTS}/framed.js`]: "client/pages/framed.js",
  [`${SCRIPTS}/languages.js`]: "client/pages/languages.js",
  [`${SCRIPTS}/offline.js`]: "client/pages/offline.js",
  [`${SCRIPTS}/record-link.js`]: "client/pages/record-link.js",
};

const WORKERS = {
  [`${SCRIPTS}/workers/examine.js`]: "client/entry/examine-worker.js",
  [`${SCRIPTS}/workers/fresh.js`]: "client/fresh/worker.js",
  [`${SCRIPTS}/workers/upper.js`]: "client/solver/upper-worker.js",
};

/** Those of `.browserslistrc`, as esbuild names them. */
const oldestBrowsers = () =>
  [...readFileSync(".browserslistrc", "utf8").matchAll(/^([a-z]+)\w* ([\d.]+)$/gm)].map(
    ([, name, version]) => name + version,
  );

/** @type {(options: BuildOptions) => Promise<{outputFiles: OutputFile[], metafile: Metafile}>} */
async function bundle(options) {
  const { outputFiles, metafile, warnings } = await build({
    absWorkingDir: REPOSITORY,
    bundle: true,
    minify: true,
    target: oldestBrowsers(),
    // All the pages share one copy of it.
    external: ["./static/assets/wasm/boards.js"],
    ...options,
    write: false,
    metafile: true,
  });
  if (warnings.length) throw new Error("esbuild gave warnings");
  return { outputFiles, metafile };
}

/**
 * esbuild makes a chunk for each set of importers, which would cut a page into dozens. Modules stay in one
 * chunk if each module that loads on demand imports all of them or none.
 * @type {(companionsOf: (module: string) => string[]) => Plugin}
 */
const keepTogether = (companionsOf) => ({
  name: "keep-together",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      return {
        path: relative(REPOSITORY, join(resolveDir, path)).replaceAll("\\", "/"),
        namespace: ON_DEMAND,
      };
    });
    bundler.onLoad({ filter: /./, namespace: ON_DEMAND }, ({ path }) => {
      const imports = companionsOf(path).map((companion) => `import "./${companion}";`);
      return { contents: `${imports.join("")} export * from "./${path}";`, resolveDir: REPOSITORY };
    });
  },
});

/**
 * The modules that those which load on demand have in common, and which of those need any. One that brings a
 * script from outside the bundle is too heavy to be among them.
 * @type {(metafile: Metafile, entry: string) => {shared: string[], users: string[]}}
 */
function findShared({ outputs }, entry) {
  const chunks = Object.keys(outputs).filter((path) => {
    const { entryPoint, inputs, imports } = outputs[path];
    return !entryPoint && !(entry in inputs) && !imports.some(({ external }) => external);
  });
  const users = Object.values(outputs).filter(({ imports }) =>
    imports.some(({ path }) => chunks.includes(path)),
  );
  return {
    shared: chunks.flatMap((path) => Object.keys(outputs[path].inputs)),
    users: users.flatMap(({ entryPoint }) => entryPoint?.replace(`${ON_DEMAND}:`, "") ?? []),
  };
}

/**
 * A chunk of all that the page starts with, one for each module that loads on demand, and one of what those share.
 * @type {(folder: string, entry: string) => Promise<OutputFile[]>}
 */
async function split(folder, entry) {
  const splitWith = (/** @type {(module: string) => string[]} */ companionsOf) =>
    bundle({
      entryPoints: { page: entry },
      outdir: `${SCRIPTS}/${folder}`,
      format: "esm",
      splitting: true,
      plugins: [keepTogether(companionsOf)],
    });
  const { shared, users } = findShared((await splitWith(() => [entry])).metafile, entry);
  return (await splitWith((module) => (users.includes(module) ? [entry, ...shared] : [entry]))).outputFiles;
}

/**
 * terser takes a further 3% off, without which a Killer page is over its ceiling.
 * @param {string} text
 */
async function shrink(text, isModule = true) {
  const { code } = await minify(text, { module: isModule, compress: { passes: 2, hoist_funs: true } });
  return `${code}\n`;
}

/** @type {(folder: string, entry: string) => Promise<[path: string, text: string][]>} */
async function bundlePage(folder, entry) {
  const files = await split(folder, entry);
  const texts = new Map(files.map(({ path, text }) => [basename(path), text]));
  // An entry that only imports that one chunk would cost a round trip, so the chunk takes its name.
  const [, chunk] = /^import"\.\/([\w-]+\.js)";\s*$/.exec(`${texts.get("page.js")}`) ?? [];
  if (chunk) texts.delete("page.js");
  /** The folder of a site's assets is named by its contents, so only a shared chunk needs a hash. */
  const rename = (/** @type {string} */ name) =>
    name === chunk ? "page.js" : name.replace(/^(?!chunk-)(.+)-[A-Z\d]{8}\.js$/, "$1.js");
  if (new Set([...texts.keys()].map(rename)).size < texts.size)
    throw new Error(`two modules that ${entry} loads on demand have the same name`);
  /** @type {[path: string, text: string][]} */
  const scripts = await Promise.all(
    [...texts].map(async ([name, text]) => {
      const linked = text.replace(/(?<="\.\/)[\w-]+\.js(?=")/g, rename);
      return [`${SCRIPTS}/${folder}/${rename(name)}`, await shrink(linked)];
    }),
  );
  return chunk ? withOwnNamesExported(scripts) : scripts;
}

/**
 * A page's first script exports over a hundred names to those that load on demand, each as `x as y`. Exporting each
 * under its own name spares a game page 0.3 kB.
 * @type {(scripts: [path: string, text: string][]) => [path: string, text: string][]}
 */
function withOwnNamesExported(scripts) {
  const exported = /export\{([^}]*)\};\n$/;
  const taken = /(?<=(?:import|export)\{)[^}]+(?=\}from"\.\/page\.js")/g;
  const pairsIn = (/** @type {string} */ list) =>
    list.split(",").map((each) => [each.split(" ")[0], `${each.split(" ").at(-1)}`]);
  const [, page] = scripts.find(([path]) => path.endsWith("/page.js")) ?? [];
  const pairs = pairsIn(exported.exec(`${page}`)?.[1] ?? "");
  const ownNames = new Map(pairs.map(([own, name]) => [name, own]));
  const relink = (/** @type {string} */ list) =>
    pairsIn(list)
      .map(([name, alias]) => `${ownNames.get(name)} as ${alias}`)
      .join();
  return scripts.map(([path, text]) => [
    path,
    text === page
      ? text.replace(exported, () => `export{${[...new Set(ownNames.values())]}};\n`)
      : text.replace(taken, relink),
  ]);
}

/** @type {(table: Record<string, string>, format: "iife" | "esm") => Promise<[string, string][]>[]} */
const bundleEach = (table, format) =>
  Object.entries(table).map(async ([outfile, entry]) => {
    const { outputFiles } = await bundle({ entryPoints: [entry], outfile, format });
    return [[outfile, await shrink(outputFiles[0].text, format === "esm")]];
  });

function committedPaths() {
  const entries = readdirSync(SCRIPTS, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((file) => `${file.parentPath}/${file.name}`);
}

process.chdir(REPOSITORY);
const bundles = await Promise.all([
  ...Object.entries(PAGES).map(([folder, entry]) => bundlePage(folder, entry)),
  ...bundleEach(SINGLE_FILES, "iife"),
  ...bundleEach(WORKERS, "esm"),
]);
const outputs = new Map(bundles.flat());

if (process.argv.includes("--check")) {
  const paths = new Set([...committedPaths(), ...Object.keys(SINGLE_FILES)]);
  const stale = [...paths].filter((path) => readFileSync(path, "utf8") !== outputs.get(path));
  if (stale.length || paths.size !== outputs.size) {
    console.error(`The bundle is stale against client/; run node scripts/bundle.js\n${stale.join("\n")}`);
    process.exitCode = 1;
  }
} else {
  rmSync(SCRIPTS, { recursive: true, force: true });
  for (const [path, text] of outputs) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
