import { Group, Text } from '@mantine/core';
import { useViewportSize } from '@mantine/hooks';
import { type KeyboardEvent, type MouseEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { ignoreSecondClick } from '../../ui/write.ts';
import { type Cell, distance, type Sight } from './sight.ts';
import { describeCell } from './words.ts';

const STEPS: Readonly<Record<string, Cell>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** In cells: the room around the board in which the picture has its coordinates. */
const EDGE = 0.65;
/** In pixels. A cell is no smaller than a fingertip needs, so a large map scrolls. */
const CELL = { least: 28, leastForWatching: 18, most: 44 };

interface Props {
  readonly sight: Sight;
  readonly onPick: (cell: Cell) => void;
}

/** The API's picture, with a cursor that a pointer or the arrow keys move. Its units are cells. */
export function Board({ sight: { view, picture }, onPick }: Props): ReactNode {
  const { url, whole, board, cells } = picture;
  const scale = cells.width / board.width;
  const hero = view.character ?? view.entities.find(({ id }) => id === view.turn?.entityId);
  const [pointed, setPointed] = useState<Cell>();
  const cursor = within(pointed ?? hero ?? cells);
  const frame = useRef<HTMLDivElement>(null);
  const { width: windowWidth } = useViewportSize();
  const least = view.character ? CELL.least : CELL.leastForWatching;
  const [width, height] = [cells.width + 2 * EDGE, cells.height + 2 * EDGE];

  function within({ x, y }: Cell): Cell {
    const clamp = (value: number, first: number, count: number): number =>
      Math.min(Math.max(value, first), first + count - 1);
    return { x: clamp(x, cells.x, cells.width), y: clamp(y, cells.y, cells.height) };
  }
  function cellUnder({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>): Cell {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    return { x: Math.floor(x), y: Math.floor(y) };
  }
  /** Scrolls only the frame: the page stays where the person has put it. */
  function centreOn({ x, y }: Cell): void {
    if (!frame.current) return;
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = frame.current;
    frame.current.scrollTo(
      ((x + 0.5 + EDGE - cells.x) / width) * scrollWidth - clientWidth / 2,
      ((y + 0.5 + EDGE - cells.y) / height) * scrollHeight - clientHeight / 2,
    );
  }
  function onKeyDown(event: KeyboardEvent): void {
    const step = event.altKey ? undefined : STEPS[event.key];
    if (step) {
      const next = within({ x: cursor.x + step.x, y: cursor.y + step.y });
      setPointed(next);
      centreOn(next);
    } else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (!event.repeat) onPick(cursor);
    event.preventDefault();
  }
  // Only a move, or a phone that is turned, undoes the person's own scrolling.
  useEffect(() => {
    setPointed(undefined);
    if (hero) centreOn(hero);
  }, [hero?.id, hero?.x, hero?.y, windowWidth]);

  return (
    <div>
      <div
        ref={frame}
        className="rpg-board"
        data-whole={!view.character}
        role="application"
        aria-label="Map"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the arrow keys itself
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <svg
          aria-hidden="true"
          viewBox={`${cells.x - EDGE} ${cells.y - EDGE} ${width} ${height}`}
          style={{
            width: `clamp(${width * least}px, min(100cqw, ${(100 * width) / height}cqh), ${width * CELL.most}px)`,
          }}
          onPointerMove={(event) => setPointed(cellUnder(event))}
          onClickCapture={ignoreSecondClick}
          onClick={(event) => {
            const cell = cellUnder(event);
            setPointed(cell);
            if (distance(cell, within(cell)) === 0) onPick(cell);
          }}
        >
          <image
            href={url}
            x={cells.x - board.x * scale}
            y={cells.y - board.y * scale}
            width={whole.width * scale}
            height={whole.height * scale}
          />
          <rect x={cursor.x} y={cursor.y} width={1} height={1} />
        </svg>
      </div>
      <Group justify="space-between" gap={0} mt={4}>
        <Text size="xs" aria-live="polite" truncate>
          {describeCell(view, cursor)}
        </Text>
        <Text size="xs" c="dimmed" visibleFrom="sm">
          {view.actions.length > 0
            ? 'Click a cell, or use the arrow keys and Enter. Green is in reach.'
            : 'Point at a cell, or use the arrow keys.'}
        </Text>
      </Group>
    </div>
  );
}
