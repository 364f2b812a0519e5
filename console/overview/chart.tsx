import { type PointerEvent, type ReactNode, useState } from 'react';
import { type Day, formatDay, formatShortDay, type Series, shownOn } from './figures.ts';

interface Props {
  readonly label: string;
  readonly days: readonly Day[];
  readonly series: readonly [Series] | readonly [Series, Series];
  readonly shape: 'lines' | 'bars';
  /** Of the scale. Default: a round number above the values. */
  readonly top?: number;
}

const GRID = [4, 3, 2, 1, 0];

/** Four steps of a round, whole size. */
function topFor(highest: number): number {
  const least = Math.max(highest / 4, 1);
  const unit = 10 ** Math.floor(Math.log10(least));
  const steps = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10].map((times) => times * unit);
  return 4 * (steps.find((step) => step >= least && Number.isInteger(step)) ?? least);
}

/** Five dates fit under a chart on a phone. They are evenly spaced, and end with the last day. */
function isLabelled(x: number, days: number): boolean {
  return (days - 1 - x) % Math.ceil(days / 5) === 0;
}

/** In a box that is one unit wide for each day, and one unit high. */
function pathOf(heights: readonly (number | undefined)[], shape: Props['shape']): string {
  const steps = heights.map((height, x) => {
    if (height === undefined) return '';
    if (shape === 'bars') return `M${x + 0.15} 1v${-height}h0.7V1z`;
    // `h0` draws a dot for a day that has no neighbour.
    return `${heights[x - 1] === undefined ? 'M' : 'L'}${x + 0.5} ${1 - height}h0`;
  });
  return steps.join('');
}

/**
 * Drawn here, because Mantine's charts weigh half of what the first load may. An unseen slider lies over the picture,
 * so that a keyboard and a screen reader can go through the days as a pointer does.
 */
export function Chart({ label, days, series, shape, top }: Props): ReactNode {
  const [pointedAt, pointAt] = useState<number>();
  const last = days.length - 1;
  const index = Math.min(pointedAt ?? last, last);
  const day = days[index];
  if (!day) return null;

  const scale =
    top ?? topFor(Math.max(...series.flatMap(({ valueOn }) => days.map((each) => valueOn(each) ?? 0))));
  const heightsOf = ({ valueOn }: Series): (number | undefined)[] =>
    days.map(valueOn).map((value) => value && value / scale);
  const readings = series.map((each) => `${each.label}: ${shownOn(day, each)}`);
  function follow({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    pointAt(Math.max(0, Math.floor(((clientX - left) / width) * days.length)));
  }

  return (
    <div className="chart">
      <div className="chart-legend" aria-hidden>
        {series.map((each, number) => (
          <span key={each.label} data-series={number}>
            {each.label} {pointedAt !== undefined && <b>{shownOn(day, each)}</b>}
          </span>
        ))}
      </div>
      <div className="chart-scale" aria-hidden>
        {GRID.map((line) => (
          <span key={line}>{series[0].format((scale * line) / 4)}</span>
        ))}
      </div>
      <div
        className="chart-plot"
        onPointerDown={follow}
        onPointerMove={follow}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && pointAt(undefined)}
      >
        <svg viewBox={`0 0 ${days.length} 1`} preserveAspectRatio="none" aria-hidden>
          <path className="chart-grid" d={GRID.map((line) => `M0 ${line / 4}H${days.length}`).join('')} />
          {series.map((each, number) => (
            <path
              key={each.label}
              className={`chart-${shape}`}
              data-series={number}
              d={pathOf(heightsOf(each), shape)}
            />
          ))}
          {pointedAt !== undefined && <path className="chart-pointer" d={`M${index + 0.5} 0V1`} />}
        </svg>
        <input
          type="range"
          aria-label={`${label}, day by day`}
          aria-valuetext={[formatDay(day.day), ...readings].join('. ')}
          max={last}
          value={index}
          onChange={({ currentTarget }) => pointAt(currentTarget.valueAsNumber)}
          onFocus={() => pointAt(index)}
          onBlur={() => pointAt(undefined)}
        />
      </div>
      <div className="chart-dates" aria-hidden>
        {pointedAt === undefined ? (
          days.map(
            (each, x) =>
              isLabelled(x, days.length) && (
                <span key={each.day} style={{ left: `${((x + 0.5) / days.length) * 100}%` }}>
                  {formatShortDay(each.day, days.length)}
                </span>
              ),
          )
        ) : (
          <b style={{ left: '50%' }}>{formatDay(day.day)}</b>
        )}
      </div>
    </div>
  );
}
