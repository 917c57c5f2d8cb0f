// Given an npm prefix and a folder, formats the folder in one process, which
// sql-formatter's own command cannot do.
const { readdirSync, readFileSync } = require("node:fs");
const { join } = require("node:path");

const [prefix, folder] = process.argv.slice(-2);
const { format } = require(join(prefix, "node_modules", "sql-formatter"));
for (const name of readdirSync(folder)) {
  process.stdout.write(format(readFileSync(join(folder, name), "utf8"), { language: "hive" }));
}
