// Usage: node blank.js MODULE FILE
//
// Overwrites with zeros the copy of FILE that is embedded in MODULE.

import { readFileSync, writeFileSync } from "node:fs";

const [modulePath = "", filePath = ""] = process.argv.slice(2);
const [module, file] = [readFileSync(modulePath), readFileSync(filePath)];
const start = module.indexOf(file);
if (start < 0) throw new Error(`${modulePath} does not embed ${filePath}`);
writeFileSync(modulePath, module.fill(0, start, start + file.length));
