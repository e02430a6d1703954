// Fails if the students' styles use something that the oldest browsers in package.json lack.
import { readFileSync } from "node:fs";
import doiuse from "doiuse";
import postcss from "postcss";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const { browserslist } = JSON.parse(read("package.json"));

// A page works without these, and only looks plainer.
const ADORNMENTS = ["css-color-adjust", "css-focus-visible", "css-touch-action", "pointer", "prefers-color-scheme", "prefers-reduced-motion"];

async function faultsIn(file, css) {
  const faults = [];
  const onFeatureUsage = ({ feature, featureData, usage }) => {
    if (featureData.missing) faults.push(`${file}:${usage.source.start.line} uses ${feature}, which ${featureData.missing} lack`);
  };
  // The checker takes a grid's `minmax(` for the newer `max(`.
  await postcss(doiuse({ browsers: browserslist, ignore: ADORNMENTS, onFeatureUsage })).process(css.replaceAll("minmax(", "track("), { from: file });
  return faults;
}

const [, bundle] = /"app\.css",([^)]*)\)/.exec(read("../../src/web/http/assets.rs"));
const faults = [];
for (const file of bundle.match(/css\/[\w-]+\.css/g)) faults.push(...(await faultsIn(file, read(`../../static/${file}`))));
if ((await faultsIn("sample.css", "a:has(b) { color: red }")).length === 0) faults.push("the check misses a known fault");
for (const fault of faults) console.error(fault);
process.exitCode = faults.length === 0 ? 0 : 1;
