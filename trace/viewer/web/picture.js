// The picture of the current frame.

const NOT_KEPT = -1, UNREADABLE = -2; // as in album.go
const LOST = -3;

class PictureView {
  constructor(viewer) {
    this.viewer = viewer;
    this.pictures = viewer.trace.pictures ?? [];
    this.shots = readColumns(viewer.trace.shots);
    byId("picture").hidden = !this.pictures.length;
    byId("enlarge").onclick = () => byId("enlarged").showModal();
  }

  draw() {
    const { trace, state, at } = this.viewer, { shots } = this, frame = trace.frame[at];
    // A frame is shown near its end, so its picture is most often the next one.
    const next = rank(shots.at, at + 1), shot = shots.frame[next] === frame ? next : next - 1;
    // A frame that waits for a lost device has a picture in the end, but not yet.
    const lost = DEVICE_STATES[trace.texts[state.now(state.device)]] === "bad";
    const picture = lost ? LOST : shots.picture[shot], own = shots.frame[shot] === frame;

    if (picture >= 0 && picture !== this.showing) {
      byId("shot").src = byId("largeShot").src = `data:image/jpeg;base64,${this.pictures[picture]}`;
      this.showing = picture;
    }
    byId("shot").hidden = byId("largeShot").hidden = byId("enlarge").disabled = !(picture >= 0);
    byId("picture").classList.toggle("stale", !own);
    byId("caption").textContent = this.caption(picture, own, frame, shots.frame[shot]);
  }

  caption(picture, own, frame, shotFrame) {
    if (picture === undefined) return "Nothing has been drawn yet";
    if (picture === LOST) return "No picture until the device is reset";
    if (!own) return `Frame ${frame} shows nothing new${picture >= 0 ? `; this is frame ${shotFrame}` : ""}`;
    if (picture === NOT_KEPT) return `Frame ${frame} was not kept: the limit is ${this.pictures.length} pictures`;
    if (picture === UNREADABLE) return `Frame ${frame} could not be read from the device`;
    return `Frame ${frame}, when finished`;
  }
}
