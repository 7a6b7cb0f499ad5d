// The pieces from which the schemas of the webview's messages are made.
import * as z from 'zod/mini';

const MOST_ITEMS_PER_CALL = 1000;

export const fromZero = z.int().check(z.gte(0));
export const fromOne = z.int().check(z.gte(1));
export const itemCount = fromZero.check(z.lte(MOST_ITEMS_PER_CALL));
export const listOf = <Item>(item: z.ZodMiniType<Item>) =>
  z.array(item).check(z.maxLength(MOST_ITEMS_PER_CALL));
