import { readFile } from 'node:fs/promises';
import { pathOf } from './files.ts';
import { widthsOf } from './font.ts';
import { type Lettering, letteringOf } from './lettering.ts';

interface Renderer {
  readonly lettering: Lettering;
  toPng(svg: string, zoom: number): Uint8Array;
}

async function load(): Promise<Renderer> {
  const [{ initWasm, Resvg }, wasm, normal, bold] = await Promise.all([
    import('@resvg/resvg-wasm'),
    readFile(pathOf('resvg.wasm')),
    readFile(pathOf('font.ttf')),
    readFile(pathOf('font-bold.ttf')),
  ]);
  const lettering = letteringOf({ normal: widthsOf(normal), bold: widthsOf(bold) });
  await initWasm(wasm);
  return {
    lettering,
    toPng(svg, zoom) {
      const drawing = new Resvg(svg, {
        font: { fontBuffers: [normal, bold] },
        fitTo: { mode: 'zoom', value: zoom },
      });
      // The garbage collector does not feel WebAssembly's memory, so that is freed by hand.
      let image: ReturnType<typeof drawing.render> | undefined;
      try {
        image = drawing.render();
        return image.asPng();
      } finally {
        image?.free();
        drawing.free();
      }
    },
  };
}

let loading: Promise<Renderer> | undefined;

/** Loads on first use, and again after a failure. */
export function renderer(): Promise<Renderer> {
  loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
