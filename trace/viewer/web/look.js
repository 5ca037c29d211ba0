// Light or dark, and the size of the text.

const ZOOMS = [0.85, 1, 1.15, 1.3, 1.5];

class Look {
  // changed is called whenever the page must be drawn anew.
  constructor(changed) {
    this.changed = changed;
    this.size = ZOOMS.indexOf(1);
    const system = matchMedia("(prefers-color-scheme: dark)");
    system.onchange = () => this.setDark(system.matches);
    addEventListener("resize", () => this.apply());
    this.dark = system.matches;
  }

  setDark(dark) {
    this.dark = dark;
    this.apply();
  }

  switchTheme() { this.setDark(!this.dark); }

  zoom(way) {
    this.size = clamp(this.size + way, 0, ZOOMS.length - 1);
    this.apply();
  }

  // Grows the text and, from the largest, returns to the usual size.
  cycleZoom() { this.zoom(this.size < ZOOMS.length - 1 ? 1 : ZOOMS.indexOf(1) - this.size); }

  apply() {
    const root = document.documentElement;
    root.dataset.theme = this.dark ? "dark" : "light";
    root.style.setProperty("--zoom", ZOOMS[this.size]);
    // A media query cannot see the size of the text.
    root.classList.toggle("cramped", innerWidth < 75 * rem());
    this.changed();
  }
}
