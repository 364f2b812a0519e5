import { glow, oval, type Pen, polygon } from './shapes.ts';

/** What the screen shows, in metres: x from 0 to `width`, and y from `bottom`, under the ground, to `top`. */
interface View {
  readonly width: number;
  readonly top: number;
  readonly bottom: number;
  /** How far along the world the left edge is. */
  readonly left: number;
  /** From 0 at dusk to 1 at midnight. */
  readonly night: number;
  readonly seconds: number;
}

/** The same number from 0 to 1 for the same place, so that the landscape needs no memory. */
function noise(place: number): number {
  return Math.abs(Math.sin(place * 127.1) * 43758.5453) % 1;
}

function tint({ night }: View, atDusk: number, atNight: number): string {
  const channel = (shift: number): number =>
    Math.round(((atDusk >> shift) & 255) * (1 - night) + ((atNight >> shift) & 255) * night);
  return `rgb(${channel(16)} ${channel(8)} ${channel(0)})`;
}

/** Calls `draw` for each of a row of things, which passes at `pace` times the speed of the ground. */
function row(view: View, pace: number, gap: number, draw: (x: number, chance: number) => void): void {
  const left = view.left * pace;
  for (let index = Math.floor(left / gap) - 2; index * gap < left + view.width + 2 * gap; index++) {
    draw((index + noise(index + 0.5) * 0.6) * gap - left, noise(index + pace));
  }
}

export function drawScenery(pen: Pen, view: View): void {
  drawSky(pen, view);
  drawMountains(pen, view, 0.04, 4.6, tint(view, 0xb5558c, 0x323a86), tint(view, 0xf58a7c, 0x4763ab));
  drawMountains(pen, view, 0.1, 3.1, tint(view, 0x77387f, 0x22296b), tint(view, 0xc75d80, 0x35498f));
  drawForest(pen, view, 0.25, 0.8, tint(view, 0x59296f, 0x1b2159));
  drawForest(pen, view, 0.5, 1.25, tint(view, 0x381b57, 0x121642));
  drawGround(pen, view);
}

function drawSky(pen: Pen, view: View): void {
  const { width, top, night, seconds } = view;
  const sky = pen.createLinearGradient(0, top, 0, 1);
  sky.addColorStop(0, tint(view, 0x1e1450, 0x070a24));
  sky.addColorStop(0.38, tint(view, 0x6b2f86, 0x141b52));
  sky.addColorStop(0.68, tint(view, 0xe9647c, 0x27408a));
  sky.addColorStop(1, tint(view, 0xffc880, 0x4c86bd));
  pen.fillStyle = sky;
  pen.fillRect(0, -1, width, top + 1);

  row(view, 0.01, 0.22, (x, chance) => {
    pen.globalAlpha =
      Math.min(1, chance ** 2 + night * 0.6) * (0.65 + 0.3 * Math.sin(seconds * 2 + chance * 90));
    oval(pen, '#ffffff', x, top * (0.45 + 0.55 * chance), 0.012 + 0.022 * noise(chance));
  });
  pen.globalAlpha = 1 - night;
  glow(pen, '#ffc98a', 'aa', width * 0.52, 4.3 - night * 5, 5.5);
  oval(pen, '#ffe9b8', width * 0.52, 4.3 - night * 5, 1.5);
  pen.globalAlpha = night;
  glow(pen, '#b9d4ff', '55', width * 0.78, top * 0.72, 2.6);
  oval(pen, '#eef4ff', width * 0.78, top * 0.72, 0.6);

  pen.globalAlpha = 0.13 - night * 0.08;
  pen.fillStyle = '#ffd9e0';
  row(view, 0.025, 5, (x, chance) => {
    const y = 4.4 + chance * top * 0.3;
    pen.beginPath();
    pen.roundRect(x, y, 2.4 + chance * 2, 0.26, 0.13);
    pen.roundRect(x + 0.8, y + 0.25, 1.2 + chance, 0.24, 0.12);
    pen.fill();
  });
  pen.globalAlpha = 1;
}

function drawMountains(pen: Pen, view: View, pace: number, height: number, peak: string, mist: string): void {
  const slope = pen.createLinearGradient(0, height, 0, 0.6);
  slope.addColorStop(0, peak);
  slope.addColorStop(1, mist);
  const ridge: [number, number][] = [];
  row(view, pace, 0.8, (x, chance) => {
    const along = x + view.left * pace + pace * 90;
    ridge.push([x, height * (0.95 - 0.42 * Math.abs(Math.sin(along * 0.42)) + 0.13 * (chance - 0.5))]);
  });
  polygon(pen, slope, [-2, -1], ...ridge, [view.width + 2, -1]);
}

function drawForest(pen: Pen, view: View, pace: number, size: number, colour: string): void {
  pen.fillStyle = colour;
  pen.fillRect(0, -1, view.width, 2.15 - pace * 1.4);
  row(view, pace, size * size * 0.75, (x, chance) => {
    if (chance < 0.3) return;
    const height = size * (0.5 + chance * 1.4);
    for (const tier of [0, 1, 2, 3]) {
      const [y, half] = [1.05 - pace * 1.4 + tier * height * 0.2, height * (0.25 - tier * 0.045)];
      polygon(pen, colour, [x - half, y], [x, y + height * 0.42], [x + half, y]);
    }
  });
}

function drawGround(pen: Pen, view: View): void {
  const { width, bottom, seconds } = view;
  const earth = pen.createLinearGradient(0, 0, 0, bottom);
  earth.addColorStop(0, tint(view, 0x231240, 0x0d1030));
  earth.addColorStop(1, '#0e0820');
  pen.fillStyle = earth;
  pen.fillRect(0, bottom, width, -bottom);
  const rim = tint(view, 0xc2608f, 0x4f74c2);
  pen.fillStyle = rim;
  pen.fillRect(0, -0.05, width, 0.05);
  row(view, 1, 1.9, (x, chance) => {
    for (const lean of [-1, 0, 1]) {
      polygon(
        pen,
        rim,
        [x + lean * 0.06 - 0.03, 0],
        [x + lean * 0.15, 0.1 + chance * 0.14],
        [x + lean * 0.06 + 0.03, 0],
      );
    }
  });
  row(view, 1.1, 0.7, (x, chance) =>
    oval(pen, '#ffffff0d', x, -0.3 + chance * bottom, 0.1 + noise(chance) * 0.25, 0.035),
  );
  row(view, 0.7, 2.3, (x, chance) => {
    const y = 0.6 + chance * 2 + 0.2 * Math.sin(seconds + chance * 40);
    glow(pen, '#ffe9a0', '55', x, y, 0.16);
    oval(pen, '#fff6cf', x, y, 0.022);
  });
}
