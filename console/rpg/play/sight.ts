import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Schemas } from '../../../client/index.ts';
import { call } from '../../app/api.ts';
import { actingAs } from '../actors.ts';

export type View = Schemas['RpgView'];

export interface Cell {
  readonly x: number;
  readonly y: number;
}

interface Box extends Cell {
  readonly width: number;
  readonly height: number;
}

/** The API's picture of the map, and where in it the cells are. */
interface Picture {
  readonly url: string;
  readonly credit: string;
  readonly whole: Box;
  readonly board: Box;
  /** The board again, counted in cells. */
  readonly cells: Box;
}

export interface Sight {
  /** Whose it is. None for the game master. */
  readonly user: string | undefined;
  readonly view: View;
  readonly picture: Picture;
}

/** The view and its picture are read together, so that they change together. */
export function useSight(
  { id, campaignId }: Schemas['RpgGame'],
  user: string | undefined,
): UseQueryResult<Sight> {
  const params = { path: { id }, header: actingAs(user) };
  return useQuery({
    queryKey: ['sight', id, user],
    enabled: campaignId !== null,
    placeholderData: keepPreviousData,
    async queryFn() {
      const [view, svg] = await Promise.all([
        call('GET', '/v1/rpg/games/{id}/view', { params }),
        call('GET', '/v1/rpg/games/{id}/map.svg', { params, parseAs: 'text' }),
      ]);
      return { user, view, picture: await pictureOf(svg) };
    },
  });
}

/** It is shown as an image, so nothing in it can run or reach the page. */
async function pictureOf(svg: string): Promise<Picture> {
  const root = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
  function box(attribute: string): Box {
    const [x = 0, y = 0, width = 1, height = 1] = root.getAttribute(attribute)?.split(' ').map(Number) ?? [];
    return { x, y, width, height };
  }
  const url = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  // Decoded beforehand, it replaces the last one without a flash.
  await Object.assign(new Image(), { src: url }).decode();
  const credit = root.querySelector('.credit')?.textContent ?? '';
  return { url, credit, whole: box('viewBox'), board: box('data-board'), cells: box('data-cells') };
}

export function distance(a: Cell, b: Cell): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}
