// The start. The other scripts only declare things, so their order does not matter.

let viewer; // global, so that it can be looked at from the browser's console

function tell(message) {
  byId("notice").textContent = message;
  byId("notice").hidden = !message;
}

function describe(trace) {
  document.title = `${trace.program} · Glassloop`;
  byId("program").textContent = trace.program || "Glassloop";
  byId("backend").textContent = [trace.backend, plural(trace.length, "record")].filter(Boolean).join(" · ");
  byId("nextBroken").hidden = !trace.broken;
  byId("nextBroken").textContent = plural(trace.broken, "violation");
  const [cause, ...details] = trace.failure.split("\n");
  byId("failure").hidden = !trace.failure;
  byId("failure").append(element("summary", "", `The run failed: ${cause}`), element("pre", "", details.join("\n")));
  tell([
    !trace.length && "This trace has no records.",
    trace.full && `The page's limit was reached, so it holds only the first ${plural(trace.length, "record")} of the run.`,
    trace.cutShort && "This trace is cut short, as by a crash. It is shown up to its last whole line.",
    trace.broken > trace.violations?.length && `Only the first ${plural(trace.violations.length, "violation")} are marked.`,
  ].filter(Boolean).join(" "));
}

async function start() {
  const look = new Look(() => viewer?.draw());
  look.apply();

  const trace = new Trace(await unpack(byId("trace").textContent));
  describe(trace);
  if (!trace.length) return;
  document.querySelector("main").hidden = document.querySelector("footer").hidden = false;
  viewer = new Viewer(trace);
  byId("ownLayer").hidden = !viewer.hasLayer;
  connectControls(viewer, look);
  look.apply();
}

addEventListener("DOMContentLoaded", () => start()
  .catch((error) => tell(`The trace cannot be opened: ${error.message}`))
  .finally(() => (document.body.dataset.ready = "true")));
