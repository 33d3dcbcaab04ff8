// Checks translations against the English catalog: npx tsx scripts/check-catalog.ts [LOCALE [AREA...]]
import { catalogLocales } from "../src/language/catalog.ts";
import { packagePath } from "../src/runtime/paths.ts";
import { catalogFaults } from "./catalog/faults.ts";

const [locale, ...files] = process.argv.slice(2);
const known = catalogLocales();
const areas = files.map((file) => file.replace(/\.json$/, ""));

const faults =
  locale && !known.includes(locale)
    ? [`locales/ has no folder ${locale}. It has: ${known.join(", ")}`]
    : (locale ? [locale] : known).flatMap((each) => catalogFaults(packagePath("locales"), each, areas));

console.log(faults.map((fault) => `${fault}.`).join("\n") || "No faults.");
process.exitCode = faults.length > 0 ? 1 : 0;
