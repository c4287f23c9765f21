// Zoom and pan, by wheel, drag and pinch.
/* global replay */
/* exported View */

class View {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} onChange
   * @param {(row: number, col: number) => void} onPoint
   */
  constructor(canvas, onChange, onPoint) {
    this.canvas = canvas;
    this.onChange = onChange;
    /** @type {Camera} */
    this.camera = { x: 0, y: 0, size: 1 };
    /** The tile size at which the whole map fits. */
    this.fitted = 1;
    /** @type {Map<number, Pair>} */
    this.pointers = new Map();

    /** @param {PointerEvent} event */
    const point = ({ offsetX, offsetY }) => {
      const { x, y, size } = this.camera;
      onPoint(Math.floor((offsetY - y) / size), Math.floor((offsetX - x) / size));
    };
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
      point(event);
    });
    canvas.addEventListener("pointermove", (event) => {
      this.drag(event);
      point(event);
    });
    canvas.addEventListener("lostpointercapture", (event) => this.pointers.delete(event.pointerId));
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(1.002 ** (-event.deltaY * (event.deltaMode ? 30 : 1)), [event.offsetX, event.offsetY]);
    }, { passive: false });
    new ResizeObserver(() => this.resize()).observe(canvas);
  }

  resize() {
    this.canvas.width = this.canvas.clientWidth * devicePixelRatio;
    this.canvas.height = this.canvas.clientHeight * devicePixelRatio;
    if (this.camera.size === this.fitted) this.fit();
    else this.onChange();
  }

  fit() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const ring = 2 * replay.margin;
    const size = Math.min(80, (width - 28) / (replay.cols + ring), (height - 28) / (replay.rows + ring));
    this.fitted = size;
    this.camera = { x: (width - replay.cols * size) / 2, y: (height - replay.rows * size) / 2, size };
    this.onChange();
  }

  /**
   * @param {number} factor
   * @param {Pair} about The point that stays in place.
   */
  zoom(factor, [aboutX, aboutY] = [this.canvas.clientWidth / 2, this.canvas.clientHeight / 2]) {
    const { x, y, size } = this.camera;
    const ratio = Math.min(160, Math.max(this.fitted / 2, size * factor)) / size;
    this.camera = { x: aboutX + (x - aboutX) * ratio, y: aboutY + (y - aboutY) * ratio, size: size * ratio };
    this.onChange();
  }

  /** @param {PointerEvent} event */
  drag({ pointerId, offsetX, offsetY }) {
    const from = this.pointers.get(pointerId);
    if (!from) return;
    const other = [...this.pointers.values()].find((place) => place !== from);
    this.pointers.set(pointerId, [offsetX, offsetY]);
    if (other) {
      const before = Math.hypot(from[0] - other[0], from[1] - other[1]);
      this.zoom(Math.hypot(offsetX - other[0], offsetY - other[1]) / Math.max(1, before), other);
    } else {
      this.camera.x += offsetX - from[0];
      this.camera.y += offsetY - from[1];
      this.onChange();
    }
  }
}
