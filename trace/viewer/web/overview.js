// The strip that stands for the whole run. It shows the script's steps, the
// search's matches and the broken rules, and can be dragged along.

class Overview {
  constructor(viewer) {
    this.viewer = viewer;
    this.canvas = byId("overview");
    this.script = findAll(viewer.trace, (at) => viewer.trace.isScript(at) && !/^frames /i.test(viewer.trace.nameOf(viewer.trace.subject[at])));

    const scrub = ({ offsetX }) => {
      const { trace, steps } = viewer, at = this.recordAt(offsetX - 4), beyond = this.recordAt(offsetX + 4);
      const landmark = [...trace.brokenAt.keys(), ...this.script].find((mark) => mark >= at && mark < beyond);
      viewer.go(landmark ?? steps.from(this.recordAt(offsetX)) ?? steps.all.at(-1));
    };
    this.canvas.onpointerdown = (event) => {
      this.canvas.setPointerCapture(event.pointerId);
      viewer.pause();
      scrub(event);
    };
    this.canvas.onpointermove = (event) => this.canvas.hasPointerCapture(event.pointerId) && scrub(event);
  }

  // Returns where a record falls. Most of the width goes to the list's rows, so that
  // a thousand folded frames do not squeeze the few in which something happens.
  xOf(record) {
    const { trace, steps: { outline } } = this.viewer;
    return (0.7 * rank(outline, record) / (outline.length || 1) + 0.3 * record / trace.length) * this.width;
  }

  // Returns the first record at or beyond a place.
  recordAt(x) { return firstWhere(this.viewer.trace.length, (record) => this.xOf(record) >= x); }

  draw() {
    const { trace, at, matches } = this.viewer, paper = easel(this.canvas), { pen, theme, unit, width, height } = paper;
    const xOf = (record) => clamp(this.xOf(record), 1, width - 3);
    this.width = width;
    // Visits the first of some sorted records in each pixel, with the room that it has before the next.
    const eachPixel = (records, visit) => {
      for (let i = 0; i < records.length;) {
        const record = records[i];
        i = Math.max(i + 1, rank(records, this.recordAt(this.xOf(record) + 2)));
        visit(record, xOf(record), (i < records.length ? xOf(records[i]) : width) - xOf(record));
      }
    };

    fillBox(paper, "accent-wash", 0, 0, xOf(at), height);
    pen.font = `${0.78 * unit}px ${theme("sans")}`;
    eachPixel(matches, (_, x) => fillBox(paper, "changed-edge", x, height * 0.7, 2, height));
    eachPixel(this.script, (step, x, room) => {
      fillBox(paper, "script", x, height * 0.2, 1.5, height * 0.6);
      writeWithin(pen, [trace.nameOf(trace.subject[step])], x + 0.35 * unit, height / 2 + 0.5, room - 0.5 * unit);
    });
    eachPixel([...trace.brokenAt.keys()], (_, x) => fillBox(paper, "bad", x - 1, 0, 4, height));
    // The pointer stays at the edges, clear of the words.
    pen.fillStyle = theme("accent");
    const tip = 0.42 * unit;
    pen.fill(new Path2D(`M${xOf(at) - tip} 0 h${2 * tip} l${-tip} ${tip} z M${xOf(at) - tip} ${height} h${2 * tip} l${-tip} ${-tip} z`));
  }
}
