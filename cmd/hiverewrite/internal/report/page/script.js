"use strict";
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const findings = data.files.flatMap((file) => file.findings);
const filters = ["rule", "state", "path", "table"].map(byId);
const PAGE = 40;
const STATES = {
  safe: "safe fix",
  unsafe: "unsafe fix",
  held: "unsafe, held back",
  manual: "warning",
  skipped: "skipped",
};
const isApplied = (finding) => finding.state === "safe" || finding.state === "unsafe";
const number = (n) => n.toLocaleString("en");
const plural = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;

// All text enters the page through append, so none of it is ever read as markup.
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

// groups returns [key, items] pairs, the largest group first.
function groups(items, keyOf) {
  const map = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!map.has(key)) map.set(key, []);
    map.get(key).push(item);
  }
  return [...map].sort((a, b) => b[1].length - a[1].length || (a[0] < b[0] ? -1 : 1));
}

function countStates(items) {
  return Object.keys(STATES)
    .map((state) => [state, items.filter((finding) => finding.state === state).length])
    .filter(([, n]) => n > 0);
}

function filterButton(className, values, ...children) {
  const button = element("button", className, ...children);
  button.onclick = () => {
    for (const input of filters) input.value = values[input.id] ?? "";
    applyFilters();
  };
  return button;
}

function drawChart(id, rows, filterOf, empty) {
  for (const [name, items] of rows) {
    const bar = element("span", "bar");
    for (const [state, n] of countStates(items)) {
      const part = element("span", state);
      part.style.width = `${(100 * n) / rows[0][1].length}%`;
      part.title = `${STATES[state]}: ${number(n)}`;
      bar.append(part);
    }
    const row = filterButton("", filterOf(name), element("span", "", name), bar, element("span", "", number(items.length)));
    row.title = data.rules[name] ?? name;
    byId(id).append(row);
  }
  if (rows.length === 0) byId(id).append(element("p", "muted", empty));
}

function drawOverview() {
  byId("about").textContent = [
    `${plural(data.scripts, "file")} and ${plural(data.statements, "statement")} read by hiverewrite ${data.version}.`,
    data.written ? "The changes were written." : "A dry run: nothing was written.",
    data.unjudged ? `${plural(data.unjudged, "join")} could not be judged for want of statistics.` : "",
  ].join(" ");

  const counts = Object.fromEntries(countStates(findings));
  const total = (state, label, n = counts[state] ?? 0) =>
    byId("totals").append(filterButton(`total ${state}`, { state }, element("b", "", number(n)), label));
  total("changed", data.written ? "files changed" : "files would change", data.files.filter((file) => file.hunks).length);
  total("safe", "safe fixes");
  total("unsafe", "unsafe fixes");
  total("held", "unsafe fixes held back");
  total("manual", "warnings");
  total("skipped", "skipped as unreadable");

  const rules = groups(findings, (finding) => finding.rule);
  drawChart("rules", rules, (rule) => ({ rule }), "No findings.");
  const scans = findings.filter((finding) => finding.rule === "full-scan" && finding.table);
  drawChart("tables", groups(scans, (finding) => finding.table).slice(0, 8), (table) => ({ rule: "full-scan", table }),
    "No table that is known to be partitioned is read in full.");

  for (const [rule] of rules) byId("rule").append(new Option(rule, rule));
  byId("state").append(new Option("Any change", "changed"));
  for (const [state, label] of Object.entries(STATES)) {
    byId("state").append(new Option(label[0].toUpperCase() + label.slice(1), state));
    byId("legend").append(element("span", state, label));
  }
}

// appendSome draws a long list a part at a time, so that one huge file cannot stall the page.
function appendSome(parent, items, draw, size, from = 0) {
  parent.append(...items.slice(from, from + size).map(draw));
  const left = items.length - from - size;
  if (left <= 0) return parent;
  const more = element("button", "more", `Show more (${number(left)} left)`);
  more.onclick = () => {
    more.remove();
    appendSome(parent, items, draw, size, from + size);
  };
  parent.append(more);
  return parent;
}

function drawFinding(finding) {
  return element("div", "finding",
    element("span", `badge ${finding.state}`, STATES[finding.state]),
    element("b", "", finding.rule),
    element("span", "muted", finding.line ? ` line ${finding.line}` : ""),
    element("p", "", finding.message),
    element("code", "", finding.source ?? ""));
}

// markDifference notes where a removed line and the added one differ, in whole words.
function markDifference(removed, added) {
  const [a, b] = [removed, added].map((row) => row.text.split(/([^\p{L}\p{N}_])/u));
  const shorter = Math.min(a.length, b.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  for (const [row, words] of [[removed, a], [added, b]]) {
    const end = words.length - tail;
    row.parts = [words.slice(0, head), words.slice(head, end), words.slice(end)].map((part) => part.join(""));
  }
}

function rowsOf(hunk) {
  let [oldLine, newLine] = [hunk.old, hunk.new];
  const rows = hunk.text.slice(0, -1).split("\n").map((line) => ({
    mark: line[0],
    text: line.slice(1),
    old: line[0] === "+" ? "" : oldLine++,
    new: line[0] === "-" ? "" : newLine++,
  }));
  for (const run of rows.map((row) => row.mark).join("").matchAll(/(-+)(\+*)/g)) {
    if (run[1].length !== run[2].length) continue;
    for (let i = run.index; i < run.index + run[1].length; i++) markDifference(rows[i], rows[i + run[1].length]);
  }
  return rows;
}

function drawRow(row) {
  const code = row.parts ? [row.parts[0], element("mark", "", row.parts[1]), row.parts[2]] : [row.text];
  return element("div", { "+": "added", "-": "removed" }[row.mark],
    element("span", "", row.old), element("span", "", row.new), element("span", "", row.mark), element("code", "", ...code));
}

function drawFile(file, wanted) {
  const shown = file.findings.filter(wanted);
  const card = element("details", "file", element("summary", "", element("span", "path", file.path),
    ...countStates(shown).map(([state, n]) => element("span", `badge ${state}`, `${STATES[state]}: ${number(n)}`))));
  card.open = true;
  const reasonsOf = (hunk) => (hunk.reasons ?? []).map((i) => file.findings[i]);
  const hunks = (file.hunks ?? []).filter((hunk) => (hunk.reasons ? reasonsOf(hunk) : [{ state: "safe" }]).some(wanted));
  const drawHunk = (hunk) => element("div", "change",
    appendSome(element("div", "diff"), rowsOf(hunk), drawRow, 200),
    appendSome(element("aside"), reasonsOf(hunk), drawFinding, 30));
  card.append(appendSome(element("div"), hunks, drawHunk, 10));
  const open = shown.filter((finding) => !isApplied(finding));
  if (open.length > 0) card.append(element("h3", "", "Needs a person"), appendSome(element("div", "open"), open, drawFinding, 20));
  return card;
}

function applyFilters() {
  const [rule, state, path, table] = filters.map((input) => input.value.trim().toLowerCase());
  const hasState = { "": () => true, changed: isApplied, person: (finding) => !isApplied(finding) }[state] ??
    ((finding) => finding.state === state);
  const wanted = (finding) =>
    (!rule || finding.rule === rule) && hasState(finding) && (!table || (finding.table ?? "").includes(table));
  const matches = data.files.filter((file) =>
    file.path.toLowerCase().includes(path) && (file.findings.length > 0 ? file.findings : [{ state: "safe" }]).some(wanted));
  const pages = Math.ceil(matches.length / PAGE);
  byId("count").textContent = plural(matches.length, "file");
  byId("pages").hidden = pages < 2;

  function show(page) {
    byId("files").replaceChildren(...matches.slice(page * PAGE, (page + 1) * PAGE).map((file) => drawFile(file, wanted)));
    if (pages === 0) byId("files").append(element("p", "muted", "Nothing to show."));
    byId("page").textContent = `Page ${number(page + 1)} of ${number(pages)}`;
    for (const [id, target] of [["previous", page - 1], ["next", page + 1]]) {
      byId(id).disabled = target < 0 || target >= pages;
      byId(id).onclick = () => {
        show(target);
        scrollTo(0, byId("files").offsetTop - byId("filters").offsetHeight);
      };
    }
  }
  show(0);
}

drawOverview();
byId("filters").oninput = applyFilters;
applyFilters();
