// The Go source of the current call, coloured, with its line marked.

const TOKEN_KINDS = ["comment", "string", "keyword", "number", "function"];
const GO_TOKEN = new RegExp([
  /\/\/.*|\/\*[^]*?\*\//,
  /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|`[^`]*`/,
  /\b(?:break|case|chan|const|continue|default|defer|else|fallthrough|for|func|go|goto|if|import|interface|map|package|range|return|select|struct|switch|type|var)\b/,
  /\b(?:\d[\w.]*|true|false|nil|iota)\b/,
  /\b\w+(?=\()/,
].map(({ source }) => `(${source})`).join("|"), "g");

// Returns one element for each line of a file.
function colorLines(text) {
  const lines = [element("div", "line")];
  const add = (kind, piece) => piece.split("\n").forEach((part, i) => {
    if (i > 0) lines.push(element("div", "line"));
    if (part) lines.at(-1).append(kind ? element("span", kind, part) : part);
  });
  let done = 0;
  for (const token of text.matchAll(GO_TOKEN)) {
    add("", text.slice(done, token.index));
    add(TOKEN_KINDS[token.slice(1).findIndex(Boolean)], token[0]);
    done = token.index + token[0].length;
  }
  add("", text.slice(done).trimEnd());
  // A long line wraps, and its rest hangs a little deeper than its start.
  for (const line of lines) line.style.setProperty("--hang", /^ */.exec(line.textContent)[0].length + 4);
  return lines;
}

class SourceView {
  constructor(viewer) {
    this.viewer = viewer;
    this.files = new Map();
  }

  draw() {
    const { trace, at } = this.viewer, site = trace.siteOf(at), box = byId("code");
    byId("sourceName").textContent = site.source || "Source";
    if (!site.file) {
      box.replaceChildren(element("p", "", "This line is not in the source that the page holds. It is the program's own, or from another version of the engine."));
      return;
    }
    if (!this.files.has(site.file)) this.files.set(site.file, colorLines(trace.files[site.file].replaceAll("\r", "").replaceAll("\t", "  ")));
    const lines = this.files.get(site.file), here = site.line - 1, [first, last] = this.functionAround(lines, here);
    if (box.firstChild !== lines[0]) box.replaceChildren(...lines);
    lines.forEach((line, i) => {
      line.classList.toggle("near", i >= first && i <= last);
      line.classList.toggle("here", i === here);
    });

    // The whole function is centred if it fits. If not, it is shown from as early as keeps the line in sight.
    const top = lines[first].offsetTop, spare = box.clientHeight - (lines[last].offsetTop + lines[last].offsetHeight - top);
    box.scrollTop = spare > 0 ? top - spare / 2 : Math.max(top, Math.min(top - spare, lines[here].offsetTop - box.clientHeight * 0.3));
  }

  // Returns the first and last lines of the function that holds a line, with its comment.
  functionAround(lines, here) {
    const text = (i) => lines[i].textContent;
    let first = here, last = here;
    while (first > 0 && /^( |$)/.test(text(first))) first--;
    while (first > 0 && text(first - 1).startsWith("//")) first--;
    while (last < lines.length - 1 && !/^(\}|func .*\}$)/.test(text(last))) last++;
    return [first, last];
  }
}
