// The viewer knows the current step, moves it, and has each part draw itself.

class Viewer {
  constructor(trace) {
    this.trace = trace;
    this.state = new State(trace);
    this.hasLayer = trace.layer.includes(0) && trace.layer.includes(1);
    this.everything = !this.hasLayer;
    this.folding = true;
    this.filtering = false;
    this.fits = null;
    this.matches = [];
    this.lanes = new Lanes(this);
    // The current call comes before its source, whose room depends on it.
    this.parts = [CurrentCall, SourceView, CallList, PictureView, StatePanels, Overview].map((Part) => new Part(this)).concat(this.lanes);
    this.chooseSteps();
    this.at = this.linked(location) ?? this.steps.all[0];
  }

  chooseSteps() {
    const inLayer = (at) => this.everything || this.trace.layer[at] === 1;
    const filtered = this.filtering && this.fits;
    this.steps = new Steps(this.trace, filtered || inLayer, this.folding && !filtered);
  }

  // Changes some of everything, folding and filtering. The current step stays.
  set(settings) {
    Object.assign(this, settings);
    this.chooseSteps();
    this.draw();
  }

  search(query) {
    this.fits = matcher(this.trace, query);
    this.matches = this.fits ? findAll(this.trace, this.fits) : [];
    if (this.filtering) this.chooseSteps();
    this.draw();
  }

  // Returns the record that an address or a link names, if it names one.
  linked(address) {
    const seq = /^#(\d+)$/.exec(address?.hash)?.[1];
    return seq === undefined ? undefined : Math.min(rank(this.trace.seq, Number(seq)), this.trace.length - 1);
  }

  // Moves to a record, if one is given, and reports whether it moved.
  go(at) {
    if (at === undefined || at === this.at) return false;
    this.at = at;
    this.draw();
    // Browsers refuse a page that rewrites its address many times a second.
    clearTimeout(this.linking);
    this.linking = setTimeout(() => history.replaceState(null, "", `#${this.trace.seq[this.at]}`), 100);
    return true;
  }

  // Goes to a row that was clicked, and opens it if it is a fold.
  pick(at) {
    this.pause();
    const row = this.steps.foldAt.get(at);
    if (row) row.fold.open = true;
    this.go(at);
  }

  draw() {
    const { steps, at } = this;
    this.place = steps.reveal(at);
    this.state.seek(steps.reachBefore(at), steps.reach(at));
    this.lanes.fit();
    for (const part of this.parts) part.draw();
    drawControls(this);
  }

  // Returns the record that a move leads to, if there is one.
  target(move) {
    const { trace, steps, at } = this;
    const onThisThreadAfter = (record) => steps.find(record, 1, (row) => trace.thread[row] === trace.thread[at]);
    const frameStart = (record) => steps.from(rank(trace.frame, trace.frame[record]));
    const cycle = (records, way) => records.at(way > 0 ? rank(records, at + 1) % records.length : rank(records, at) - 1);
    switch (move) {
      case "first": return steps.all[0];
      case "last": return steps.all.at(-1);
      case "step": return steps.find(at, 1) ?? steps.from(at + 1);
      case "back": return steps.find(at, -1);
      case "over": return onThisThreadAfter(trace.end[at]);
      case "out": {
        let call = trace.caller(at);
        while (call >= 0 && !steps.shown[call]) call = trace.parent[call];
        return call < 0 ? undefined : onThisThreadAfter(trace.end[call] - 1); // its return, if that is a step
      }
      case "frameOn": return steps.from(rank(trace.frame, trace.frame[at] + 1));
      case "frameBack": {
        const before = steps.all[rank(steps.all, rank(trace.frame, trace.frame[at])) - 1];
        return before === undefined ? steps.all[0] : frameStart(before);
      }
      case "event": return trace.partner.get(at);
      case "nextMatch": return cycle(this.matches, 1);
      case "previousMatch": return cycle(this.matches, -1);
      case "nextBroken": return cycle([...trace.brokenAt.keys()], 1);
    }
  }

  move(move) {
    this.pause();
    this.go(this.target(move));
  }

  // Repeats a move so many times a second. Played from the end, it starts again.
  play(move, rate) {
    this.pause();
    if (this.target(move) === undefined) this.go(this.target("first"));
    this.playing = setInterval(() => this.go(this.target(move)) || this.pause(), 1000 / rate);
    drawControls(this);
  }

  pause() {
    if (!this.playing) return;
    clearInterval(this.playing);
    this.playing = 0;
    drawControls(this);
  }
}
